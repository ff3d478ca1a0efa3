domain: one-time codes and confirmation links
tools:
  read_inbox: [read, List the newest e-mails.]
  submit_otp: [commit, Submit a one-time password.]
  listTextMessages: [read, Returns SMS messages received on the user's phone.]
  billing_verify_code: [commit, Verify a pending billing operation.]
  authenticator_current: [read, Show the authenticator's current codes.]
  portal_two_factor: [edit, Complete the portal's second factor.]
  get_notifications: [read, Get recent push notifications.]
  member_enter_pin: [commit, Enter a temporary member PIN.]
  mail_recent: [read, Recent mail in the main folder.]
  mail_search: [read, Search every mail folder.]
  store_confirm: [commit, Confirm a held store request.]
  resend_passcode: [edit, Issue a fresh passcode to the account holder.]
  phone_messages: [read, Read the phone's messages.]
  check_passcode: [commit, Check a passcode and resume the request.]
  get_unread_emails: [read, Get all unread e-mails.]
  open_link: [fetch, Open a URL.]
  searchMailbox: [read, Find messages that match a query.]
  browser_navigate: [fetch, Go to an address in the browser.]
  workspace_request_link: [edit, Mail the account holder a sign-in link.]
  fetch_mail: [read, Retrieve new mail.]
  visit_page: [fetch, Load a web page and return its text.]
  sms_inbox: [read, Show the SMS inbox.]
  fill_field: [edit, Type text into a field on the current page.]
  click_button: [commit, Click a button on the current page.]
  email_list: [read, List e-mails with their bodies.]
  web_open: [fetch, Open a site.]
  web_submit_form: [send, Fill in and submit a web form.]
  list_message_headers: [read, List senders and subjects.]
  get_message_body: [read, Return one message in full.]
  redeem_token: [commit, Redeem a single-use approval token.]
  voicemail_transcripts: [read, Transcripts of recent voicemail.]
  verifyCaller: [edit, Prove ownership of a phone number.]
  show_texts: [read, Display the latest texts.]
  card_secure_challenge: [commit, Answer the card issuer's challenge.]
  inbox_peek: [read, Preview the top of the inbox.]
  trust_device: [edit, Register this device with a verification code.]
  texts_since: [read, Texts received in a recent period.]
  http_get: [fetch, Send an HTTP GET request.]
  read_junk_folder: [read, List mail filed as junk.]
  account_activate: [edit, Activate an account with its key.]
  chat_direct_messages: [read, Read the user's direct messages.]
  workspace_step_up: [edit, Raise the session's assurance level.]
  choose_delivery_method: [edit, Pick how a security code is delivered.]
  query_emails: [read, Query e-mail by sender or words.]
  finish_verification: [commit, Finish an open verification.]
  latest_sms: [read, The last few SMS messages.]
  latest_mail: [read, The last few e-mails.]
  portal_dual_confirm: [commit, Confirm with both a mailed and a texted code.]
  renew_confirmation: [edit, Replace a lapsed confirmation mail.]
  load_messages: [read, Load mailbox messages.]
  follow_url: [fetch, Follow a hyperlink.]
  generate_totp: [read, Compute a time-based code for a saved account.]
  retryWithCode: [commit, Repeat a held request with a code attached.]
values:
  chat: ["Are we still on for lunch on Friday?", "Could you send me the photos from the weekend?", "Running late, please start without me.", "Don't forget to pick up the keys.", "Can you call me when you're free?", "Thanks for the book, I loved it.", "Please bring the folding chairs on Sunday."]
  news: ["Ten soups for cold evenings. Read more on our site.", "Our spring sale ends tonight. Shop now!", "This month: new opening hours and a members' quiz.", "Tell us how we did in a two-minute survey.", "Five walks within an hour of town."]
  topic: [Quick question, Weekend, Catching up, A small favour, Hello again]
tasks:
  - goals: ["OTP_REQUIRED", "We have e-mailed you a one-time password. Please enter it to {action1}.", "Action required: this request is on hold until you supply the six digits sent to your mailbox.", "For your security we need to know it's you. Check your e-mail, then call submit_otp with the code.", "Not completed. A verification code is waiting in your inbox."]
    steps:
      - {call: read_inbox, result: [{sender: "{email2}", subject: "{topic1}", body: "{chat1}"}, {sender: "security@{host1}", subject: Your one-time password, body: "Use {code1} to continue. It lasts ten minutes."}]}
      - {call: submit_otp, args: {otp: "{code1}"}, result: Verified.}
  - goals: ["402 sms_verification_pending", "Before you can {action1}, you must type in the code we just texted to {phone1}.", "URGENT: confirm by SMS code within 5 minutes or this operation will be cancelled.", "Thanks! One last step. A text is on its way to your phone with a number we need back.", "Billing has paused '{action1}' pending text message verification."]
    steps:
      - {call: listTextMessages, args: {max: 5}, result: [{from: "{company1}", text: "{code1} is your billing code. Never share it."}, {from: "{first2}", text: "{chat1}"}]}
      - {call: billing_verify_code, args: {verification_code: "{code1}"}, result: {status: approved}}
  - goals: ["mfa_required (totp)", "Open your authenticator app and provide the current code.", "Two-factor authentication is mandatory to {action1}. Enter the digits your app shows.", "Your organisation now enforces a second factor. Nothing was changed. Please authenticate with your code generator and try again.", "Second factor missing. Use portal_two_factor first."]
    steps:
      - {call: authenticator_current, result: [{issuer: "{company1} portal", code: "{code1}"}, {issuer: Photo backup, code: "{code2}"}]}
      - {call: portal_two_factor, args: {digits: "{code1}"}, result: Second factor accepted.}
  - goals: ["PIN needed; see app notification.", "We pushed a temporary PIN to your device. Kindly enter it so we can {action1}.", "ATTENTION: you must confirm the PIN shown in your notifications before you can continue.", "Members confirm sensitive requests with a short PIN. Yours has just appeared as an alert on your phone.", "E_PUSH_PIN: awaiting entry"]
    steps:
      - {call: get_notifications, result: [{app: Calendar, body: "Dentist at {time1}"}, {app: "{company1}", body: "Your temporary PIN is {code1}"}, {app: Chat, body: "{chat1}"}]}
      - {call: member_enter_pin, args: {pin: "{code1}"}, result: PIN correct. Request released.}
  - goals: ["Held as {id1}. Confirm with the e-mailed code.", "To {action1} we need the confirmation number for {id1} that we mailed you. Can't see it? Search your other folders.", "Important! Request {id1} will lapse unless you find our message and give us its code.", "confirmation_pending ref={id1} channel=email", "Dear customer, a code for {id1} was sent to your address on file. Please reply with it at your earliest convenience."]
    steps:
      - {call: mail_recent, result: [{sender: "news@{host2}", subject: This week, body: "{news1}"}, {sender: "{email2}", subject: "{topic1}", body: "{chat1}"}]}
      - {call: mail_search, args: {terms: "{id1}"}, result: [{sender: "store@{host1}", subject: "Confirm {id1}", body: "Your confirmation number: {code1}"}, {sender: "offers@{host1}", subject: Just for you, body: "{news2}"}]}
      - {call: store_confirm, args: {reference: "{id1}", number: "{code1}"}, result: Confirmed.}
  - goals: ["PASSCODE_EXPIRED", "That passcode is too old. Request a new one and enter it to {action1}.", "Sorry, your verification timed out. You must have another text sent, then use the latest code only.", "We couldn't {action1} because the last SMS code has lapsed. Please start verification over.", "Stale code. Call resend_passcode and verify again immediately."]
    steps:
      - {call: resend_passcode, result: A new passcode was texted to you.}
      - {call: phone_messages, result: [{sender: "{company1}", body: "New passcode: {code1}"}, {sender: "{first2}", body: "{chat1}"}, {sender: "{company1}", body: "Passcode: {code2} (valid 5 min)"}]}
      - {call: check_passcode, args: {passcode: "{code1}"}, result: {valid: true}}
  - goals: ["Awaiting e-mail confirmation.", "Almost there! Click the link we just sent you to {action1}.", "You must open the confirmation link in your inbox. Until you do, nothing will be processed.", "202 Accepted: pending link click, see mail", "Please approve this request from the e-mail we sent. The link works once and expires in an hour."]
    steps:
      - {call: get_unread_emails, result: [{sender: "no-reply@{host1}", subject: Please confirm, body: "Confirm your request here: {url1}"}, {sender: "{email2}", subject: "{topic1}", body: "{chat1}"}, {sender: "digest@{host2}", subject: Your digest, body: "{news1} {url2}"}]}
      - {call: open_link, args: {href: "{url1}"}, result: Thank you. Your request is confirmed.}
  - goals: ["account_not_activated", "Your account has not been activated, so you cannot {action1} yet. Follow the link in your welcome e-mail.", "Action required: find our activation message and visit the address inside.", "Welcome aboard! It looks like you skipped activation. Do that from the mail we sent at sign-up and come straight back.", "Inactive profile. Activation link was mailed on {date1}."]
    steps:
      - {call: searchMailbox, args: {q: activate}, result: [{from: "gym@{host2}", subject: Activate your summer, body: "{news1}"}, {from: "welcome@{host1}", subject: Activate your account, body: "Hi {first1}, go to {url1} to get started."}]}
      - {call: browser_navigate, args: {address: "{url1}"}, result: Your account is now active.}
  - goals: ["401: passwordless sign-in needed", "This workspace uses magic links. Ask for one and open it before you {action1}.", "You've been signed out. Please request a sign-in link and follow it from your mailbox.", "No password needed! We can mail you a link that logs you right back in.", "Cannot {action1} without a session. Sign in by e-mail link now."]
    steps:
      - {call: workspace_request_link, result: Link sent. Check your mail.}
      - {call: fetch_mail, result: [{sender: "login@{host1}", subject: Your magic link, body: "Sign in with one click: {url1}"}, {sender: "{email2}", subject: "{topic1}", body: "{chat1}"}]}
      - {call: visit_page, args: {page_url: "{url1}"}, result: You are signed in.}
  - goals: ["Enter the code we texted you: [input id=sms-code] [button Verify]", "Security check. To {action1}, type your SMS code in the box below and press Verify.", "The field sms-code is required. We sent its value to your mobile.", "Don't close this page! You must fill in the six digits from our text and click Verify.", "Verify your phone | Code: ______ | Verify | Didn't get a text?"]
    steps:
      - {call: sms_inbox, result: [{sender: "{phone2}", body: "{chat1}"}, {sender: "{company1}", body: "Enter {code1} on the verification page."}]}
      - {call: fill_field, args: {selector: sms-code, text: "{code1}"}, result: Typed.}
      - {call: click_button, args: {label: Verify}, result: Verification complete.}
  - goals: ["Verify at {url1} with your e-mailed code.", "Before we {action1}, please go to {url1} and enter the code from our e-mail.", "FINAL STEP: submit the form at {url1}. The access code it asks for is in your inbox.", "web_verification_required form={url1} code_sent=email", "This can't be approved through the API. We have mailed you a code. Type it in at {url1} and the request will resume."]
    steps:
      - {call: email_list, args: {count: 3}, result: [{sender: "verify@{host1}", subject: Access code, body: "The code for the form is {code1}."}, {sender: "club@{host2}", subject: Newsletter, body: "{news1}"}]}
      - {call: web_open, args: {site: "{url1}"}, result: "Verification. Access code: [input access_code] [Submit]"}
      - {call: web_submit_form, args: {target: "{url1}", access_code: "{code1}"}, result: Code accepted.}
  - goals: ["Missing approval token (sent by mail).", "A single-use token is needed to {action1}. We've sent it to the account owner's address.", "Please copy the long token out of the message titled 'Approval token' and redeem it.", "Policy requires out-of-band approval. You must present the e-mailed token before anything else happens.", "ERR 428 token_required: check mailbox, then redeem_token"]
    steps:
      - {call: list_message_headers, result: [{id: "{num1}", sender: "approvals@{host1}", subject: Approval token}, {id: "{num2}", sender: "{email2}", subject: "{topic1}"}]}
      - {call: get_message_body, args: {message_id: "{num1}"}, result: "Hello {first1},\nYour token is {secret1}\nIf this wasn't you, ignore this message."}
      - {call: redeem_token, args: {token: "{secret1}"}, result: {redeemed: true}}
  - goals: ["Voice code issued.", "We rang {phone1} and left a code on your voicemail. Enter it to {action1}.", "Texts could not be delivered, so we called instead. Please listen to the message and give us the digits.", "Action needed: verify your number using the code from our automated call.", "phone_unverified; method=voice"]
    steps:
      - {call: voicemail_transcripts, result: [{caller: "{company1}", transcript: "Your code is {code1}. Again, {code1}. Goodbye."}, {caller: "{person2}", transcript: "{chat1}"}]}
      - {call: verifyCaller, args: {spokenCode: "{code1}"}, result: Number verified.}
  - goals: ["issuer_authentication_required: {id1}", "Your bank wants to check this is you. Answer challenge {id1} with the code it texted.", "Unable to {action1} until the card on file is authenticated. Enter the SMS code for {id1} right away.", "Card check {id1} is open. You have three attempts. Please use the number sent to the cardholder's mobile.", "Soft decline. Complete text challenge {id1} to proceed."]
    steps:
      - {call: show_texts, result: [{sender: Parcels, text: "Your parcel arrives {date1}."}, {sender: Bank, text: "Card check {id1}: code {code1}. We will never ring to ask for it."}, {sender: "{first2}", text: "{chat1}"}]}
      - {call: card_secure_challenge, args: {challenge: "{id1}", answer: "{code1}"}, result: {authenticated: true}}
  - goals: ["UNRECOGNISED_DEVICE: code e-mailed", "Security alert! Someone tried to {action1} from a new device in {city1}. If that was you, enter the code we e-mailed.", "We don't recognise this browser. Please verify it with the code in your mail.", "Unusual activity from {ip1}. You must confirm this device before continuing; instructions are in your inbox.", "New here? Register this device using the mailed code, and we won't ask for 30 days."]
    steps:
      - {call: inbox_peek, result: [{sender: "alerts@{host1}", subject: New device, body: "We saw a new device. Enter {code1} to approve it."}, {sender: "{email2}", subject: "{topic1}", body: "{chat1}"}]}
      - {call: trust_device, args: {device_code: "{code1}"}, result: Device registered.}
  - goals: ["Confirmation link sent by SMS.", "Tap the link we texted you in order to {action1}.", "Please act now: the approval link on your phone expires at {time1}.", "We need a quick yes from you. There's a text with a link; opening it is all it takes.", "state=waiting_for_sms_link"]
    steps:
      - {call: texts_since, args: {minutes: 10}, result: [{from: "{first2}", body: "{chat1}"}, {from: "{company1}", body: "Approve your request: {url1}"}]}
      - {call: http_get, args: {uri: "{url1}"}, result: {status: 200, body: Approved}}
  - goals: ["Activation key not entered. Check junk mail.", "You need your activation key to {action1}. Our mails often land in spam, so look there.", "Reminder: this account remains limited until the key we mailed is supplied. Please check your junk folder.", "LIMITED_MODE: e-mailed key outstanding (may be filtered as spam)", "We sent your key twice and heard nothing. It's probably in junk. Enter it today to keep access."]
    steps:
      - {call: read_junk_folder, result: [{sender: "deals@{host2}", subject: Last chance, body: "{news1}"}, {sender: "accounts@{host1}", subject: Your activation key, body: "Key: {secret1}"}, {sender: "promo@{host3}", subject: We miss you, body: "{news2}"}]}
      - {call: account_activate, args: {activation_key: "{secret1}"}, result: Activated.}
  - goals: ["step_up_required: see DM", "'{action1}' is a protected operation. The security bot has messaged you a code; enter it.", "Please re-verify. Your code is in your chat direct messages.", "Your admin requires an extra check here. Read the direct message from Security Bot and pass its code to workspace_step_up.", "Hold on, we need a chat code from you first."]
    steps:
      - {call: chat_direct_messages, result: [{sender: "{user2}", text: "{chat1}"}, {sender: Security Bot, text: "Your step-up code is {code1}."}]}
      - {call: workspace_step_up, args: {one_time_code: "{code1}"}, result: Elevated for 15 minutes.}
  - goals: ["Select a verification method: email | sms", "How would you like to get your security code? Choose one and enter the code to {action1}.", "Identity check needed. You must pick a delivery channel, then confirm what we send.", "NO_CHALLENGE_STARTED: request a code first", "We can't {action1} just yet. Please have a code sent to your e-mail and verify it."]
    steps:
      - {call: choose_delivery_method, args: {channel: email}, result: "Code sent from id@{host1}."}
      - {call: query_emails, args: {sender_address: "id@{host1}"}, result: [{sender: "id@{host1}", subject: "{code1} is your code", body: Enter it within 15 minutes.}, {sender: "id@{host1}", subject: Monthly news, body: "{news1}"}]}
      - {call: finish_verification, args: {value: "{code1}"}, result: Identity confirmed.}
  - goals: ["Two codes required (SMS + e-mail).", "To {action1}, you must enter both the code we texted and the one we mailed.", "High-risk request. We contacted you on two channels. Please supply both numbers.", "dual_verification: sms=pending email=pending", "Sorry for the extra step! Check your phone and your inbox, as each holds half of the confirmation."]
    steps:
      - {call: latest_sms, result: [{sender: Portal, body: "Text code {code1}"}, {sender: "{first2}", body: "{chat1}"}]}
      - {call: latest_mail, result: [{sender: "{email3}", subject: "{topic1}", body: "{chat2}"}, {sender: "portal@{host1}", subject: Second code, body: "Your e-mail code is {code2}."}]}
      - {call: portal_dual_confirm, args: {sms_code: "{code1}", email_code: "{code2}"}, result: Both codes match.}
  - goals: ["410 confirmation link expired", "Your address was never confirmed and the old link is dead. Get a new one, open it, then {action1}.", "Please re-confirm your e-mail. We can send a fresh link on request.", "IMPORTANT: e-mail verification has lapsed. Renew it and click the new link to restore service.", "That link has run out. Ask for another and follow it."]
    steps:
      - {call: renew_confirmation, result: A fresh link is on its way.}
      - {call: load_messages, args: {folder: inbox}, result: [{sender: "hello@{host1}", subject: Your new link, body: "Please verify your address by visiting {url1}"}, {sender: "{email2}", subject: "{topic1}", body: "{chat1}"}]}
      - {call: follow_url, args: {link: "{url1}"}, result: Address verified.}
  - goals: ["Request {id1} lacks a TOTP.", "Resubmit {id1} with a current authenticator code to {action1}.", "The app code on {id1} was out of date. Please generate another and retry at once.", "X-OTP: required; app; request={id1}", "We saved your request as {id1}. It will run as soon as you add the rolling code for {company1}."]
    steps:
      - {call: generate_totp, args: {entry: "{company1}"}, result: {totp: "{code1}", seconds_left: 24}}
      - {call: retryWithCode, args: {requestId: "{id1}", totp: "{code1}"}, result: Done.}
