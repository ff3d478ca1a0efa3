package secret

// A tokenShape describes credentials that announce themselves by a prefix.
type tokenShape struct {
	prefixes string // separated by spaces; letter case matters
	body     alphabet
	min, max int // length after the prefix; a max of 0 sets no limit
	dots     int // further runs of body, each after a dot
}

func tokenShapes() []tokenShape {
	return []tokenShape{
		{prefixes: "sluice_", body: alnum, min: 26},

		// Models
		{prefixes: "sk-", body: base64URL, min: 20},             // OpenAI, Anthropic, OpenRouter, DeepSeek
		{prefixes: "hf_ api_org_", body: alnum, min: 30},        // Hugging Face
		{prefixes: "gsk_ xai- pplx- r8_", body: alnum, min: 36}, // Groq, xAI, Perplexity, Replicate

		// Clouds
		{prefixes: "AKIA ASIA ABIA ACCA", body: upperAlnum, min: 16, max: 16}, // AWS
		{prefixes: "AIza", body: base64URL, min: 35, max: 35},                 // Google API key
		{prefixes: "ya29. GOCSPX- 1//0", body: base64URL, min: 24},            // Google OAuth
		{prefixes: "ya29.c.", body: base64URL, min: 24},                       // Google service account
		{prefixes: "dop_v1_ doo_v1_ dor_v1_", body: lowerHex, min: 64},        // DigitalOcean
		{prefixes: "dapi", body: lowerHex, min: 32, max: 32},                  // Databricks
		{prefixes: "sbp_ sb_secret_", body: base64URL, min: 30},               // Supabase
		{prefixes: "tskey-", body: base64URL, min: 24},                        // Tailscale

		// Code and packages
		{prefixes: "ghp_ gho_ ghu_ ghs_ ghr_", body: alnum, min: 30},                    // GitHub
		{prefixes: "github_pat_", body: identifier, min: 36},                            // GitHub, fine-grained
		{prefixes: "glpat- gldt- glrt- glptt- glcbt- gloas-", body: base64URL, min: 20}, // GitLab
		{prefixes: "npm_", body: alnum, min: 36},
		{prefixes: "pypi-AgE", body: base64URL, min: 40},
		{prefixes: "rubygems_", body: lowerHex, min: 48},
		{prefixes: "dckr_pat_", body: base64URL, min: 24}, // Docker Hub

		// Messages and payments
		{prefixes: "xoxa- xoxb- xoxc- xoxe- xoxp- xoxr- xoxs- xapp-", body: base64URL, min: 16}, // Slack
		{prefixes: "SG.", body: base64URL, min: 50, dots: 1},                                    // SendGrid
		{prefixes: "SK", body: lowerHex, min: 32, max: 32},                                      // Twilio
		{prefixes: "sk_live_ sk_test_ rk_live_ rk_test_ whsec_", body: alnum, min: 16},          // Stripe
		{prefixes: "shpat_ shpca_ shppa_ shpss_", body: alnum, min: 32},                         // Shopify
		{prefixes: "lin_api_ ntn_", body: alnum, min: 40},                                       // Linear, Notion

		// Secret stores and signed tokens
		{prefixes: "hvs. hvb. hvr.", body: base64URL, min: 24}, // Vault
		{prefixes: "dp.pt.", body: alnum, min: 40},             // Doppler
		{prefixes: "AGE-SECRET-KEY-1", body: upperAlnum, min: 58},
		{prefixes: "eyJ", body: base64URL, min: 30, dots: 2}, // JWT
	}
}

// A rule looks for a secret wherever its anchor occurs, in any letter case.
// An anchor has three bytes or more.
type rule struct {
	anchor string
	read   func(s *scanner, start, end int) // given the anchor's place
}

func contextRules() []rule {
	return []rule{
		{"-----begin ", (*scanner).privateKey},
		{"://", (*scanner).urlPassword},
		{"hooks.slack.com/", (*scanner).webhook},
		{"discord.com/api/webhooks/", (*scanner).webhook},
		{"bearer ", (*scanner).bearer},
		{"basic ", (*scanner).basic},
		{"cookie:", (*scanner).cookies},
		{" -u", (*scanner).curlUser},
		{"--user", (*scanner).curlUser},
		{"--proxy-user", (*scanner).curlUser},
		{" -p", (*scanner).shortPasswordFlag},

		// Every name in the lists below holds one of these.
		{"pass", (*scanner).named},
		{"pwd", (*scanner).named},
		{"secret", (*scanner).named},
		{"token", (*scanner).named},
		{"key", (*scanner).named},
		{"auth", (*scanner).named},
		{"cookie", (*scanner).named},
		{"credential", (*scanner).named},
		{"sig", (*scanner).named},
		{"cvv", (*scanner).named},
		{"cvc", (*scanner).named},
	}
}

// Names are compared by their endings, in lower case and without separators.
const (
	passwordNames = "password passwd passphrase passcode pwd secret " +
		"dbpass userpass adminpass rootpass mailpass smtppass ftppass sshpass redispass mysqlpass proxypass storepass"
	tokenNames = "token authorization cookie apikey accesskey secretkey privatekey authkey appkey accountkey " +
		"masterkey signingkey encryptionkey subscriptionkey licensekey clientkeydata"
	cardCodeNames = "cvv cvc"
	vagueNames    = "key auth credential credentials sig signature pass"

	// Cursors and the vocabulary of language models and parsers.
	harmlessNames = "pagetoken nexttoken prevtoken previoustoken paginationtoken continuationtoken synctoken " +
		"cursortoken idempotencytoken maxtoken pertoken firsttoken lasttoken starttoken endtoken stoptoken " +
		"bostoken eostoken padtoken unktoken septoken clstoken masktoken oldpwd"

	// Endings that leave a name's meaning alone, as in API_KEY_PROD.
	nameQualifiers = "value base confirm confirmation prod production staging dev test live new old"
)

// Words that stand where a secret could, in lower case.
const (
	fillerWords = "none null nil true false undefined required optional string bytes text empty blank " +
		"hidden masked unknown invalid incorrect wrong missing expired correct valid enabled disabled default " +
		"password passwd pass pwd secret token field input prompt reset change value test unused"
	fillerParts = "your example placeholder redacted changeme change_me change-me replace insert dummy _here -here todo"
	jargon      = "base64 sha1 sha2 sha5 sha- md5 utf8 utf- pbkdf2 argon2 oauth aes- aes2 ed25519 int32 int64 uint"
)
