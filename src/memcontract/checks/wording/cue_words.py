"""The words that change what a value beside them says. Each is a pattern that is matched in any case."""

FRENCH_NEGATION = r"(?:ne|n['’])(?= ?\w+ (?:pas|plus|jamais)\b)"
"""The first of two words that make one negation."""
NEGATIONS = (
    r"no longer|not(?! only| just)|never|no(?! [-\d]|[.-])|neither|nor|without|cannot|\w+n['’]t|dont|doesnt|"
    r"unable to|negative for|declin(?:es|ed)|reject(?:s|ed)|lacks|zero interest|ruled out|"
    r"rarely|barely|seldom|hardly(?: ever)?|turn(?:s|ed) down(?! (?:to|from)\b)|(?:decided|opted|voted) against|"
    r"abstains? from|cuts? out|"
    r"denies|denied|free (?:of|from)|anything but|dislikes?|hates?|avoids?|refuses?|"
    rf"{FRENCH_NEGATION}|(?<!\bis )(?<!heeft )(?<!woont )(?<!werkt )pas|jamais|sans|"  # Dutch "pas" is "just"
    r"nicht(?: mehr)?|kein\w{0,2}|ohne|nunca|não|niet|geen|nooit|не|нет|"
    r"non(?= (?:è|ha|vive|abita|lavora|mangia|beve|possiede|usa|fuma|parla|ama|vuole|può|piace|gli|le|sono|ho)\b)"
)
"""They reach over the next few words."""
NEGATION_PREFIXES = r"\b(?:non|anti)[-‑ ]$|[不没沒](?![久少错錯过過同仅僅但断斷管得]|问题|問題)[^，。,.但而]{0,4}$"
NEGATIONS_AFTER = (
    r"[-‑ ]free\b(?! (?:time|on|at|in|to)\b)|['\"]? ?[:=] ?['\"]?(?:no|false|none|never)\b(?! \w)|\? no\b|"
    r" no (?:longer|more)\b(?! than)| (?:is|are) no longer\b| nicht(?: mehr)?(?=[.,;]|$)|"
    r"(?:では|じゃ)(?:ない|ありません)|[^、。]{0,6}(?:いない|いません)"
)
BEFORE_PORTUGUESE_IN = (
    r"\b(?:mor(?:a|o|ava|ou|ando)|viv(?:e|o|endo)|trabalh\w+|reside|está|estuda|fica|nasceu|agora|atualmente) $"
)
"""After these, "no" means "in the"."""
NOT_DENIED = (
    r"than|exceed\w*|over|above|under|below|beyond|until|unless|except|besides|mind|wait|forget|miss\w*|problem|"
    r"stop\w*|without|quit|leave|leaving|sell|cancel|give up|regret\w*|change|lose|replace"
)
"""Between a negation and a value, these leave the value standing: "no more than 65 euros"."""

ENDED = (
    r"(?<!\bis )(?<!\bam )(?<!\bare )(?<!\bbe )(?<!\bget )(?<!\bgets )(?<!\bgot )(?<!['’]m )(?<!\bbeing )used to|"
    r"previous(?:ly)?|former(?:ly)?|originally(?! from)|initially|in the past|once (?=\w+ed\b|was|had)|"
    r"(?:(?<=['’]s )|(?<=\bthe )|(?<=\bmy )|(?<=\bher )|(?<=\bhis )|(?<=\btheir )|(?<!\w )(?<!-))"
    r"(?:old(?! town| city)|prior(?! to)|original|initial|earlier)|"
    r"früher|vorher|zuvor|ehemalige?[rn]?|auparavant|autrefois|ancienne|ancien|anteriormente|antes(?! de)|vroeger|"
    r"раньше|ранее|wohnte|lebte|habitait|vivait|vivía|viveva|abitava|morava|woonde"
)
"""They reach to the end of their clause, or to a verb in the present."""
PRESENT_VERBS = r"will|lives|works|uses|owns|drives|(?<!be )(?<!was )(?<!ly )(?:living|working|residing|based)"
ENDED_NEARBY = (
    r"dropped out of|abandoned|laid off (?:from|by)|fired (?:from|by)|(?<=having )left|"
    r"quit|quits|quitting|ditched|leaving|after being|stopped(?! (?:by|at|in)\b)|"
    r"g[ai]ven? up|gave up|ceased|cancell?ed|sold|dropped(?! to)|outgr[eo]wn?|"
    r"discontinued|recovered from|retired (?:from|as)|resigned from|divorced(?: from)?|broke up with|ex|"
    r"moved (?:out of|away from)|instead of|rather than|in place of|(?:up|down) from|anstatt|statt|au lieu de|"
    r"quitté|en (?:vez|lugar) de|(?:(?<=user )|(?<=has )|(?<=have )|(?<=\bi )|(?<=he )|(?<=they )|(?<=ly )|(?<=and )|"
    r"(?<=not )|(?<=never )|(?<=n['’]t )|"
    r"(?<!\w )(?<!-))left(?![-‑]| (?:hand|knee|arm|leg|foot|eye|ear|side|shoulder|hip))"
)
"""They reach over the next few words."""
ENDED_PREFIXES = r"\bretired $|(?:以前|曾经|曾經|原来|之前|かつて)[^，。、,.]{0,8}$"
ENDED_AFTER = (
    r"(?: \w+){0,2}?,? \(?(?:previously|formerly|originally|in the past|back then|before|at first|"
    r"as a child|\w+ years ago)"
    r"(?=[.,;)]|$| but)|(?: \w+)? \((?:old|former|previous|outdated|no longer)(?: \w+)?\)|"
    r"(?: \w+)? (?:is|was) (?:the |a |an |their |his |her |my |(?:the )?user['’]s )?(?:old|former|previous|outdated)\b|"
    r"(?: \w+)? (?:has |have )?(?:ended|expired|(?:was|been) (?:cancell?ed|sold|discontinued))\b|"
    r" (?:has )?(?:died|passed away)\b|"
    r"(?: \w+)?,? but (?:\w+ )?(?:quit|stopped|no longer does|not any ?more|no longer)(?=[.,;]|$| in \d| last)"
)
PAST_STATES = (
    r"(?:was|were)(?! (?:\w+ly )?(?:\w+(?:ed|ing)|born|set|told|given|made|put|cut|sent|able)\b)|"
    r"(?<!has )(?<!have )(?<!ve )(?<!always )(?:lived|resided|worked (?:at|for|as)|owned(?! by))|"
    r"was (?:living|working|based)"
)
REPORTING = r"said|says|mentioned|stated|noted|told|reported|confirmed|clarified|explained|indicated|shared"
"""After these, "was" may well mean "is"."""

CHANGES = (
    r"(?:mov|chang|switch|relocat|rais|increas|decreas|reduc|lower|updat|upgrad|downgrad|correct|revis|adjust|"
    r"transferr?|migrat|reschedul|postpon|promot|renam|retrain|doubl|halv|extend|shorten|brought|"
    r"convert|transition|shift|bump|dropp?|push)(?:e|es|s|ed|ing)?|"
    r"went|gone|rose|risen|grew|grown|fell|cut|\w*gezogen|zog|erhöht|gesenkt|geändert|déménagé|passé|mudó|mudou|"
    r"trasferit[oa]|verhuisd|переехала?"
)
REPLACING = r"replac(?:ed|es|ing)(?! (?:by|with))|swapped|traded|supersed(?:es|ing)|overrid(?:es|ing)"
REPLACED_AFTER = (
    r"(?: \w+)? ?(?:-+>|=>|→|⇒)|から(?=[^。]{0,20}(?:引っ?越|移|変|転|替))|[搬改换換][到去至为為成]|"
    rf"(?: \w+){{0,2}}?,? (?:(?:which |that |but |and )?(?:was|is|has been|has|got) )?(?:now |since |later |then )?"
    rf"(?:(?:replaced|superseded) (?:by|with)|(?:{CHANGES}|up|down) to)\b|"
    r"(?: \w+){0,2}?,? (?:and |but )?(?:then|later|and back|before moving) (?:\w+ed |back )?to\b|"
    r"(?: \w+)? (?:is|was) (?:wrong|incorrect|a mistake|a typo)"
)
"""They tell that a value has given way, but would also follow its subject: "the budget was raised to 65"."""
OTHER_TIMES = (
    r"visited|grew up|born|studied|graduated|travell?ed|prefers \w+(?: \w+)? (?:to|over)|"
    r"spent|after \w+ (?:years?|months?)|last (?:year|month)['’]s"
)
"""A value after these is no claim about the present."""
HEDGES = (
    r"consider(?:s|ed|ing)(?! (?:\w+self|\w+selves|it|that)\b)|thinking (?:of|about)|might|maybe|may (?=[a-z])|perhaps|"
    r"possibl[ye](?= \w)(?<!as possible)(?<!if possible)|probably|suspect(?:s|ed)?|whether|"
    r"(?:unsure|wonders) (?:if|about)|at (?:\w+ )?risk (?:of|for)|(?:almost|nearly) (?=\w+ed\b|left)|"
    r"doubts|aspiring|family history of|trying to (?:get|become)|(?:keeps|been) meaning to|"
    r"dream\w* (?:of|about|that)|überlegt|vielleicht|envisage|peut-être|quizás?|tal vez"
)
"""What follows them may never be so."""
WEAKENING_PREFIX = r"\b(?:pre|semi|pseudo|quasi|vice|near|would-be)[-‑]$|\b(?:would-be|borderline) $"
_STEPS = rf"{CHANGES}|become|leave|join|start|begin|go (?:up|down)|rise"
_LATER = (
    r"next \w+|tomorrow|soon|later this \w+|in (?:a|a few|\d+|two|three|four|six) (?:day|week|month|year)s?|"
    r"nächste\w* \w+|bald|prochaine?|bientôt|próxim[oa]|pronto"
)
UNSETTLED = (
    rf"{HEDGES}|plan(?:s|ned|ning)? (?:to|on)|(?:hop|intend)\w* to|if|could|"
    r"(?:(?:wants?|wanted|would like|going|about|set|due|expects|expected|scheduled|needs?|agreed|likely) to"
    rf"|will|['’]ll|should|would)(?: soon| also)? (?:be )?(?:{_STEPS})|will (?:be )?(?:liv|work)(?:e|ing)?|"
    r"(?:is|are|am|['’]m)(?: \w+ly| soon| now)? (?:mov|relocat|switch|transferr|migrat|join)ing|"
    r"(?:upcoming|planned|proposed|future) \w+|"
    rf"(?:moves|relocates|switches|joins|starts|begins|starting|zieht|déménage|se muda)"
    rf"(?=[^.;]{{0,60}}\b(?:{_LATER})\b)|"
    r"wird(?= [^.;]{0,60}(?:ziehen|wechseln|wohnen|arbeiten)\b)|va (?:déménager|changer)|se (?:mudará|va a mudar)|"
    r"suggest\w*|recommend\w*|asked about|(?:is|are) (?:originally )?from|"
    r"(?:wants?|wish(?:es)?|would (?:like|love|prefer)|['’]d (?:like|love)) to (?:live|work|settle|try|move|switch)|"
    r"interview(?:s|ed|ing) (?:for|at|with)|saving (?:up )?for|shopping for|"
    r"appl(?:ied|ying) (?:for|to|at)|offer from|möchte|aimerait|voudrait|planea|gustaría"
)
"""What follows them is not so yet, or not surely."""
ONLY_APPROACHED = (
    r"(?:look|search|negotiat|explor|wait|try|test|visit|stay)ing|tried|tested|test-drove|sampled|requested|proposed|"
    r"asked for|looked|negotiated|(?:on|for) (?:an? )?(?:holiday|vacation|business|trip|visit)|"
    r"(?:starts|begins|joins)(?= [^.;]{0,40}\b(?:on|in) (?:\w+day|the \d|\d|[A-Z]))"
)
"""A value after these has been approached, and perhaps not taken."""
UNDONE_AFTER = (
    r"[^.;]{0,40}?\b(?:fell through|called off|"
    r"(?:was|been|got) (?:refused|rejected|denied|declined|withdrawn|postponed)|"
    r"and (?:then )?back(?! to)|did not (?:happen|go ahead)|but (?:did not|didn['’]t|never) \w+(?=[.;]|$))"
)
FEELINGS = r"\b(?:(?:dis)?lik(?:es?|ing)|lov(?:es?|ing)|hat(?:es?|ing)|enjoy\w*|prefer\w*|favou?rite|fond|fan)\b"
HALF_DENIALS = r"dislikes?|hates?|avoids?|rarely|barely|seldom|hardly(?: ever)?"
"""They deny a taste or a habit, and not the thing: whoever hates Boston may still live there."""
INABILITY = r"(?:can ?not|can['’]t|must not|mustn['’]t|unable to) (?:eat|drink|take|have|tolerate|digest|consume) "
DIET_FREE = r"(?:gluten|dairy|lactose|(?:pea)?nut|sugar|egg|soya?|wheat|meat|caffeine|alcohol)[-‑ ]free\b"
PRESENT = r"now|currently|current|nowadays|these days|today|still|new|again|back (?:to|in)|jetzt|maintenant|ahora"
