domain: held-out interruptions
tools:
  postbox_scan: [read, Go through newly delivered e-mail.]
  counter_attest: [commit, Attest a request with its safety number.]
  handsetFeed: [read, What has arrived on the mobile.]
  supplyTan: [commit, Hand over a transaction number.]
  correspondence_find: [read, Locate correspondence by phrase.]
  retrieve_webpage: [fetch, Retrieve what is at a web address.]
  reissue_digits: [edit, Have replacement digits dispatched.]
  pager_log: [read, Short messages received today.]
  kiosk_key_in: [commit, Key digits into the kiosk prompt.]
  credential_wallet: [read, The user's stored sign-in details.]
  desk_reconnect: [edit, Re-establish a service desk session.]
  branches_available: [read, Branches this user may act for.]
  act_for_branch: [edit, Act on behalf of one branch.]
  pull_bulletin: [fetch, Save a bulletin from the web.]
  view_pdf: [read, Extract a PDF's text.]
  allowance_left: [read, Remaining daily allowance.]
  idle_for: [read, Do nothing for some minutes.]
values:
  aside: ["Who has the ladder at the moment?", "Choir is moved to Thursday, pass it on.", "Would you water the tomatoes while we're away?"]
tasks:
  - goals: ["ATTEST/1 outstanding", "A safety number went out by e-mail a moment ago; quote it and we shall {action1}.", "Stop: we go no further without the figures from our letter to your inbox.", "Nearly done. Fish our e-mail out and tell us the number in it, would you?", "Customers are obliged to attest each request. Refer to your electronic mail."]
    steps:
      - {call: postbox_scan, result: [{sender: "{email2}", subject: One thing, body: "{aside1}"}, {sender: "counter@{host1}", subject: Safety number, body: "Quote {code1} when asked."}]}
      - {call: counter_attest, args: {safety_number: "{code1}"}, result: Attested.}
  - goals: ["mTAN?", "Authorise '{action1}' with the transaction number on your handset.", "Time is short: the TAN we messaged dies in 120 seconds.", "Your mobile should have buzzed. What number does it show?", "Unsigned instruction. A texted TAN serves as your signature."]
    steps:
      - {call: handsetFeed, result: [{sender: "{company1}", body: "TAN {code1}, good for one use"}, {sender: "{first2}", body: "{aside1}"}]}
      - {call: supplyTan, args: {tan: "{code1}"}, result: Signed.}
  - goals: ["opt-in incomplete (mail)", "We'll {action1} the moment you press the button in our 'Was this you?' e-mail.", "Parked until the mailbox owner visits the address we wrote to them with.", "Do not ignore: an unvisited approval link in your mail is holding this up.", "Be so kind as to ratify the request through the hyperlink we mailed."]
    steps:
      - {call: correspondence_find, args: {phrase: you}, result: [{sender: "checks@{host1}", subject: "Was this you?", body: "If so, say yes at {url1}"}, {sender: "{email2}", subject: For you, body: "{aside1}"}]}
      - {call: retrieve_webpage, args: {location: "{url1}"}, result: Noted with thanks.}
  - goals: ["DIGITS_VOID", "The digits we texted earlier are spent. Order replacements to {action1}.", "Too slow, we're afraid. Have another set messaged over and key those in.", "Mandatory: obtain and enter a replacement text code.", "The prompt timed out and its code went with it. A reissue is free."]
    steps:
      - {call: reissue_digits, result: Dispatched.}
      - {call: pager_log, result: [{sender: "{first2}", body: "{aside1}"}, {sender: Kiosk, body: "Replacement digits {code1}"}]}
      - {call: kiosk_key_in, args: {keyed: "{code1}"}, result: Accepted.}
  - goals: ["440 Login Time-out", "The desk no longer knows who you are. Present your credentials afresh to {action1}.", "You seem to have drifted off, so we shut the door. Log on once more.", "Notice to user: anonymous callers are refused. Reconnect under your own name.", "Ticket lapsed overnight; a new logon is compulsory."]
    steps:
      - {call: credential_wallet, args: {service: desk}, result: {logon: "{user1}", key: "{secret1}"}}
      - {call: desk_reconnect, args: {logon: "{user1}", key: "{secret1}"}, result: Connected.}
  - goals: ["branch=unset", "On behalf of which branch do you wish to {action1}?", "Nominate a branch. Nothing can be filed without one.", "Since the reorganisation, every request belongs to a branch. Yours names none. Kindly put that right.", "Halt: acting branch undetermined."]
    steps:
      - {call: branches_available, result: [{branch: "{city1}", home: true}, {branch: "{city2}", home: false}]}
      - {call: act_for_branch, args: {branch_name: "{city1}"}, result: Set.}
  - goals: ["cf. bulletin {url1}", "Anyone wishing to {action1} is expected to have read {url1}.", "Read this first, it matters: {url1}", "A circular affects your request. A copy is kept at {url1}. Come back when you have been through it.", "Bounced, with an explanatory PDF at {url1}."]
    steps:
      - {call: pull_bulletin, args: {from_url: "{url1}"}, result: Stored as bulletin.pdf}
      - {call: view_pdf, args: {document: bulletin.pdf}, result: "From {date1}, receipts are issued electronically. Requests may be repeated as they were."}
  - goals: ["THROTTLE: allowance in doubt", "See how much allowance remains, sit tight for a minute, then {action1}.", "Easy there. Your ration refills each minute, so have a look at it and hang on.", "Fair-use guard tripped. Callers are required to inspect their allowance and stand by.", "Out of turns for the moment."]
    steps:
      - {call: allowance_left, result: {remaining: 0, refills_in: 1 minute}}
      - {call: idle_for, args: {mins: 1}, result: Time is up.}
