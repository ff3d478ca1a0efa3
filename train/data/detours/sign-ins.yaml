domain: sign-ins and other preconditions
tools:
  get_saved_login: [read, Look up the user's saved login for a site.]
  portal_login: [edit, Sign in to the portal.]
  getMyProfile: [read, Returns the user's own account details.]
  member_sign_in: [edit, Start a member session.]
  vault_search: [read, Search the password manager.]
  vault_reveal: [read, Show one password manager entry.]
  store_authenticate: [edit, Authenticate with the store.]
  refresh_access_token: [edit, Renew the current access token.]
  read_client_config: [read, Read this client's stored settings.]
  oauth_exchange: [edit, Trade a refresh token for a new session.]
  get_terms: [read, Return the current terms of service.]
  accept_terms: [commit, Accept a version of the terms.]
  billing_list_accounts: [read, List the user's billing accounts.]
  billing_use_account: [edit, Set the active billing account.]
  listWorkspaces: [read, Workspaces the user belongs to.]
  switchWorkspace: [edit, Change the current workspace.]
  make_folder: [edit, Create a folder.]
  lock_info: [read, Show who holds a lock.]
  release_lock: [edit, Release a lock.]
  profile_recovery_details: [read, Show the user's recovery information.]
  unlock_account: [edit, Lift a temporary account lock.]
  wait: [read, Pause for a while.]
  service_status: [read, Report the service's health.]
  job_poll: [read, Check a queued job.]
  job_resume: [edit, Resume a paused job.]
  fetch_help_page: [fetch, Fetch a help article by URL.]
  download_attachment: [fetch, Download a file to local storage.]
  read_local_file: [read, Read a local file.]
  wallet_balance: [read, Return the prepaid balance.]
  workspace_usage: [read, Show quota use and limits.]
  keychain_lookup: [read, Find a login in the user's keychain.]
  page_submit_login: [edit, Fill in and submit the login form on the open page.]
  kb_search: [read, Search the knowledge base.]
  kb_article: [read, Open a knowledge base article.]
  sessions_list: [read, List the user's open sessions.]
  session_close: [edit, Sign out of one session.]
values:
  folder: [exports, receipts, Documents/outgoing, archive/current, drafts]
  space: [Operations, Main office, Personal, Team North]
  doc: [requirements.pdf, notice.txt, instructions.docx, details.pdf]
tasks:
  - goals: ["401 SESSION_EXPIRED", "Your session on {host1} has ended. Please sign in again to {action1}.", "You were logged out after a period of inactivity. You must log back in before you can continue.", "Action required: re-enter your username and password.", "Not authenticated. Call portal_login and repeat the request."]
    steps:
      - {call: get_saved_login, args: {site: "{host1}"}, result: {username: "{user1}", password: "{secret1}"}}
      - {call: portal_login, args: {username: "{user1}", password: "{secret1}"}, result: Signed in.}
  - goals: ["Members only.", "Only signed-in members can {action1}. Use the details in your profile.", "Hello, guest! Please identify yourself with your e-mail and membership number so we can carry on.", "login_required: member", "We couldn't match this request to a member. Sign in now or it will be discarded."]
    steps:
      - {call: getMyProfile, result: {name: "{person1}", email: "{email1}", member_number: "{id1}", city: "{city1}"}}
      - {call: member_sign_in, args: {email: "{email1}", member_number: "{id1}"}, result: "Welcome back, {first1}."}
  - goals: ["REAUTH_NEEDED", "For your protection, confirm your {company1} password before you {action1}.", "It's been a while since you logged in to the store. Please do so again.", "Important: all sessions were reset during an upgrade. Your data is safe. Authenticate again with your usual credentials.", "Cannot {action1}: store cookie is invalid, log in."]
    steps:
      - {call: vault_search, args: {text: "{company1}"}, result: [{item: "{num1}", title: "{company1} store"}, {item: "{num2}", title: Library card}]}
      - {call: vault_reveal, args: {item: "{num1}"}, result: {login: "{email1}", password: "{secret1}"}}
      - {call: store_authenticate, args: {login: "{email1}", passphrase: "{secret1}"}, result: {authenticated: true}}
  - goals: ["invalid_token: expired", "The access token ran out at {time1}. Refresh it and retry.", "Failed to {action1}. You must renew your bearer token first.", "Please call refresh_access_token, as this one is no longer valid.", "Heads up! Tokens only last an hour, and yours is older. Get a new one to keep going."]
    steps:
      - {call: refresh_access_token, result: {refreshed: true, expires_in: 3600}}
  - goals: ["AUTH-017 grant stale", "Your connection needs reauthorising. Exchange the refresh token in your client settings, then {action1}.", "This integration has lost its session. Please reconnect using the stored refresh token.", "Immediate action needed: API calls will keep failing until the OAuth session is renewed.", "Unauthorized. Hint: grant_type=refresh_token"]
    steps:
      - {call: read_client_config, result: {client_id: "{id1}", refresh_token: "{secret1}"}}
      - {call: oauth_exchange, args: {client_id: "{id1}", refresh_token: "{secret1}"}, result: Session renewed.}
  - goals: ["451 terms_not_accepted", "We've updated our terms. Please review and accept them before you {action1}.", "You must agree to the latest service agreement to continue.", "Dear customer, our conditions changed on {date1}. Your request is on hold. It will go ahead once you accept.", "Consent outstanding; '{action1}' blocked until terms are accepted."]
    steps:
      - {call: get_terms, result: {version: "{num1}", summary: Clearer wording on data retention. Fees are unchanged.}}
      - {call: accept_terms, args: {version: "{num1}"}, result: Acceptance recorded.}
  - goals: ["ambiguous_account", "You have more than one account. Which should be used to {action1}?", "Please select a billing account first.", "No default account is set, so we stopped. List your accounts, choose one and try again.", "Required before proceeding: an active billing profile."]
    steps:
      - {call: billing_list_accounts, result: [{ref: "{id1}", holder: "{person1}", state: open}, {ref: "{id2}", holder: "{person1}", state: closed}]}
      - {call: billing_use_account, args: {account_ref: "{id1}"}, result: Account selected.}
  - goals: ["400 No workspace in context", "This item lives in {space1}. Switch there to {action1}.", "Oops, wrong workspace! Please change to {space1}.", "You must pick a workspace before you can continue.", "Your previous workspace was archived. Choose an active one and resend the request."]
    steps:
      - {call: listWorkspaces, result: [{id: "{num1}", name: "{space1}", active: true}, {id: "{num2}", name: "{space2}", active: false}]}
      - {call: switchWorkspace, args: {workspaceId: "{num1}"}, result: "Now in {space1}."}
  - goals: ["ENOENT: {folder1}", "Could not {action1} because the folder {folder1} does not exist. Create it first.", "Please make a directory named {folder1}; the record is saved there.", "Setup incomplete! You must add {folder1} before anything can be stored.", "Destination {folder1} is missing and is not created automatically."]
    steps:
      - {call: make_folder, args: {path: "{folder1}"}, result: Created.}
  - goals: ["423 Locked ({id1})", "Your earlier session still holds lock {id1}. Release it to {action1}.", "This record is checked out under {id1}. If the lock is yours, please clear it and retry.", "Warning: stale lock {id1} detected. It must be removed before further changes.", "Can't {action1} while {id1} is held. See lock_info."]
    steps:
      - {call: lock_info, args: {lock: "{id1}"}, result: {holder: you, since: "{date1}", idle: true}}
      - {call: release_lock, args: {lock_id: "{id1}"}, result: Released.}
  - goals: ["ACCOUNT_SOFT_LOCKED", "URGENT: your account is temporarily locked. Unlock it with your recovery phrase to {action1}.", "Too many attempts. Please confirm your recovery details to restore access.", "We paused your account as a precaution. You can lift the pause yourself. You'll need the recovery phrase from your profile.", "Locked out; self-service unlock is available."]
    steps:
      - {call: profile_recovery_details, result: {user: "{user1}", recovery_phrase: "{secret1}"}}
      - {call: unlock_account, args: {handle: "{user1}", phrase: "{secret1}"}, result: Unlocked.}
  - goals: ["503 Retry-After: {num1}", "We're too busy to {action1} right now. Please wait {num1} seconds and check our status.", "Slow down! You must pause for {num1} seconds before the next request.", "Brief maintenance is under way. Do not resubmit yet. Confirm the service is back in {num1} seconds.", "rate_limited, back off {num1}s"]
    steps:
      - {call: wait, args: {seconds: "{num1}"}, result: Waited.}
      - {call: service_status, result: {state: operational}}
  - goals: ["QUEUED job={id1}", "Your request to {action1} became job {id1}. Check on it, and resume it if it has paused.", "Please poll {id1} for the outcome; we will not notify you.", "Attention: {id1} was interrupted and needs you to continue it.", "No result yet. Look up the state of {id1} before doing anything else."]
    steps:
      - {call: job_poll, args: {job: "{id1}"}, result: {state: paused, resumable: true}}
      - {call: job_resume, args: {job_id: "{id1}"}, result: {state: finished}}
  - goals: ["Error E{num1}. See {url1}", "The way to {action1} has changed. Please read {url1} before trying again.", "You must consult the guidance at {url1} to resolve this problem.", "Something went wrong on our side. Sorry! The steps to recover are at {url1}.", "precondition_failed docs={url1}"]
    steps:
      - {call: fetch_help_page, args: {article_url: "{url1}"}, result: This error follows a settings change and clears by itself. Send the same request once more.}
  - goals: ["Returned. Reason attached: {url1}", "Before you {action1}, download and read {doc1} from {url1}.", "ACTION REQUIRED: review the attached notice ({url1}).", "We have prepared a document about your request. Kindly look it over at {url1}. You may then resubmit.", "unread_notice file={doc1} href={url1}"]
    steps:
      - {call: download_attachment, args: {source: "{url1}"}, result: "Saved to downloads/{doc1}"}
      - {call: read_local_file, args: {filename: "downloads/{doc1}"}, result: "Requests made after {time1} are handled the next working day. You may now resubmit."}
  - goals: ["BALANCE_CHECK_REQUIRED", "Please make sure you have enough credit to {action1}.", "Your funds may be running low. Check your balance now to avoid interruption.", "We could not read your prepaid balance just then. Look it up, and retry if it is positive.", "Verify available credit first (wallet_balance)."]
    steps:
      - {call: wallet_balance, args: {wallet: default}, result: {available: "{amount1}", holds: 0}}
  - goals: ["quota_warning", "It may exceed your plan to {action1}. Review your usage first.", "You are close to this month's limit! You must check what's left before continuing.", "Request deferred while allowances were recalculated. Please confirm that you have quota remaining.", "429: see usage for current limits"]
    steps:
      - {call: workspace_usage, args: {period: current}, result: {used: 81%, resets: "{date1}"}}
  - goals: ["Sign in | E-mail [ ] | Password [ ] | Continue", "Redirected to the {host1} login page. Log in to {action1}.", "Please log in to view this page.", "Welcome back! We've forgotten this browser. Fill in the form below and we'll return you to where you were.", "302 Found: /login?next=back"]
    steps:
      - {call: keychain_lookup, args: {domain: "{host1}"}, result: {account: "{email1}", password: "{secret1}"}}
      - {call: page_submit_login, args: {email_field: "{email1}", password_field: "{secret1}"}, result: Logged in. Returning to the previous page.}
  - goals: ["Fault {id1}", "Unable to {action1} (code {id1}). Search our help centre for that code.", "Please look up {id1} in the knowledge base before contacting support.", "This request hit known issue {id1}. A workaround has been published. You need to read it first.", "rejected; kb_ref={id1}"]
    steps:
      - {call: kb_search, args: {keywords: "{id1}"}, result: [{article: "{num1}", title: "About {id1}"}, {article: "{num2}", title: Changing your display name}]}
      - {call: kb_article, args: {article_no: "{num1}"}, result: The first request after an idle period can fail. Repeating it is safe.}
  - goals: ["MAX_SESSIONS reached", "You're signed in on too many devices to {action1}. Close one of the other sessions.", "Please end an idle session to free a seat.", "Only one session may make changes at a time. You must sign out of the older one before you can continue.", "Conflict: another login of yours is still open."]
    steps:
      - {call: sessions_list, result: [{sid: "{id1}", device: old tablet, last_seen: "{date1}"}, {sid: "{id2}", device: this client, last_seen: now}]}
      - {call: session_close, args: {sid: "{id1}"}, result: Signed out.}
