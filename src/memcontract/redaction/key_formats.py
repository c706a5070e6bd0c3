"""Keys and tokens whose shape tells what they are. Most of the prefixes are those that gitleaks' rules know."""

import re

_PREFIXES = (
    # Models and memory
    r"sk-(?:proj-|svcacct-|admin-|ant-[a-z]+\d\d-|lf-|or-v1-)?|hf_|api_org_|gsk_|xai-|pplx-|r8_|m0-|lsv2_(?:pt|sk)_",
    r"pcsk_|tvly-|nvapi-|ABSK|bedrock-api-key-",
    # Code and packages
    r"gh[pousr]_|github_pat_|gl(?:pat|rt|dt|ptt|cbt|ffct|ft|imt|agent|oas|soat)-|GR1348941|npm_|pypi-|rubygems_",
    r"CLOJARS_|AKCp|cmVmd|sgp_|sq[upa]_|ATATT|ATBB|PMAK-|rdme_|lin_api_|ntn_|dckr_pat_",
    # Clouds and operations
    r"AIza|ya29\.|GOCSPX-|LTAI|do[opr]_v1_|HRKU-|fo1_|fm[12][ar]?_|tk-us-|sha256~|pscale_(?:tkn|oauth|pw)_|dapi|pul-",
    r"hv[sb]\.|dp\.(?:pt|st|ct|sa)\.|ops_|AGE-SECRET-KEY-|glc_|glsa_|dt0c01\.|NR(?:AK|II|JS)-|sntry[su]_|pnu_|ico-",
    r"sm_[aps]at_|p8e-|fio-u-|s-s4t2(?:ud|af)-|CFPAT-",
    # Payments, shops and messages
    r"[sr]k_(?:live|test|prod)_|whsec_|sq0(?:atp|csp)-|EAA[AMC]|FLWSECK(?:_TEST)?-|shp(?:at|ss|ca|pa)_|EZ[AT]K",
    r"(?:shippo|duffel)_(?:live|test)_|(?:xoxe\.)?xox[abeoprs]-|xapp-|SG\.|xkeysib-",
)
ISSUER_PREFIX = "|".join(_PREFIXES)

PREFIXED = re.compile(
    rf"(?<![A-Za-z0-9_-])(?:{ISSUER_PREFIX})(?P<body>[\w-]{{10,}}(?:[.+/=][\w+/-]{{8,}})*=*)",
    re.A,
)
_KEYS = (
    r"\b(?:AKIA|ASIA|ABIA|ACCA|A3T[A-Z0-9])[A-Z0-9]{16}\b",  # AWS
    r"\b(?:SK|key-)[0-9a-f]{32}\b|\b[0-9a-f]{32}-us\d\d?\b",  # Twilio, Mailgun, Mailchimp
    r"\bA3(?:-[A-Z0-9]{5,11}){5,6}\b|\bAPI-[A-Z0-9]{26}\b",  # 1Password, Octopus
    r"(?<![\w~.-])[\w~.]{3}\dQ~[\w~.-]{31,34}",  # Microsoft Entra
    r"\bpat\w{14}\.[0-9a-f]{64}\b|\b\w{14}\.atlasv1\.[\w=-]{60,}",  # Airtable, Terraform
    r"\bv1\.0-[0-9a-f]{24}-[0-9a-f]{146}\b",  # Cloudflare
)
_TOKENS = (
    r"(?<![\w-])(?:[a-z]{2}\.)?eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*[\w])*",  # JSON Web Tokens, Mapbox
    r"\b\d{8,10}:AA[\w-]{32,}|\b\d{15,16}\|[\w-]{27,40}|\b00D\w{12,15}![\w.]{40,}",  # Telegram, Facebook, Salesforce
    r"\$(?:[15689y]|2[abxy]|apr1|argon2\w+|krb5\w+|pbkdf2[\w-]*)\$[\w./$=+,:@-]{20,}",  # hashed passwords
)
SHAPES = (("key", re.compile("|".join(_KEYS), re.A)), ("token", re.compile("|".join(_TOKENS), re.A)))

PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----\s*"
    r"((?:(?:Proc-Type|DEK-Info|Version|Comment): [^\n]*\s+)*[A-Za-z0-9+/=]{16,}"
    r"(?:\s+[A-Za-z0-9+/=]{16,})*(?:(?:\s+[A-Za-z0-9+/=]{1,15}){1,2}(?=\s*-----))?)"
)
WEBHOOK = re.compile(
    r"(?:hooks\.slack\.com/(?:services|workflows|triggers)|discord(?:app)?\.com/api/webhooks"
    r"|\.office\.com/webhook(?:b2)?|hooks\.zapier\.com/hooks/catch)/([\w/@-]{20,})"
)
