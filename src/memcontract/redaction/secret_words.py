"""The words with which people give or ask for a secret, as patterns to be matched in any case.

Each list goes through these languages in this order: English, German, Dutch, Spanish, Portuguese, French, Italian,
Indonesian, Turkish, Russian, Arabic, Urdu, Hindi, Bengali, Chinese, Japanese and Korean.
"""

import re

LETTER = "a-zà-öø-ɏЀ-ӿ"
"""Of the scripts in which a word ends where its letters do. Elsewhere particles and articles are joined on."""
UNSPACED = "\u3000-\u30ff\u3400-\u9fff\uac00-\ud7af\uff01-\uff0f\uff1a-\uff20"


def _any_word(*languages: str) -> str:
    return f"(?<![{LETTER}])(?:{'|'.join(languages)})(?![{LETTER}])"


def _word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


PASSWORD = "|".join(
    (
        r"pass(?:word|wd|phrase|code| phrase)|passwort|kennwort|wachtwoord",
        _any_word(
            r"pwd|pw|(?<=[_.])pass|(?<!boarding )pass(?= ?[:=])|(?:wi-?fi|wlan|wpa2?|network)[ -](?:key|schlüssel)",
            r"contrase[nñ]a|clave(?: de acceso)?|senha|palavra[ -]passe|mot de passe|mdp|parola d['’]ordine",
            r"(?:kata )?sandi(?:nya|ku)?|[şs]ifre(?:m|miz|niz|si)?[iy]?|parola(?:m|nız|sı)|парол[ьяюе]м?",
        ),
        r"كلم[ةه] (?:ال)?(?:مرور|سر)ي?|باسوو?رد|پاس ?ورڈ|पासवर्ड|পাসও(?:য়|য\u09bc)ার্ড",
        r"密[码碼]|口令|パスワード|パスフレーズ|비밀 ?번호|비번|패스워드",
    )
)
CARD_CODE = _any_word(r"cv[vc]2?|csc|security code|prüf(?:ziffer|nummer)|cryptogramme") + "|安全码|セキュリティコード"
CODE = "|".join(
    (
        CARD_CODE,
        _any_word(
            r"m?pin(?:[ -]?(?:code|number|nummer))?|puk|t?otp|[2m]fa|two[ -](?:factor|step)|authenticator",
            r"(?:verification|verify|one[ -]time|log-?in|sign[ -]in|sms|auth\w*|access|backup|recovery|reset"
            r"|door|gate|alarm|safe|unlock)[ -]codes?",
            r"(?:bestätigungs|verifizierungs|sicherheits|einmal|zugangs|verificatie|beveiligings)-?code|geheimzahl",
            r"(?-i:TAN|NIP)|c[oó]digo de (?:verifica\w+|segur\w+|aces+o|acceso|confirma\w+|autentica\w+|un solo uso)",
            r"code (?:de (?:vérification|sécurité|confirmation)|secret|d['’]accès|à usage unique)",
            r"codice di (?:verifica|sicurezza|accesso)|kode (?:verifikasi|keamanan)|(?:doğrulama|onay) kodu\w*",
            r"пин(?:[ -]?код\w?)?|код\w? (?:подтверждения|из смс|из sms|доступа|безопасности)",
            r"(?:одноразовый|смс)[ -]код",
        ),
        r"(?:رمز|كود) (?:التحقق|التأكيد|التفعيل|الأمان|الدخول)|الر(?:قم|مز) السري|تصدیقی کوڈ|او ٹی پی",
        r"ओटीपी|पिन|(?:सत्यापन|वेरिफिकेशन) कोड|ওটিপি|পিন|(?:যাচাইকরণ|ভেরিফিকেশন) কোড",
        r"[验驗][证證][码碼]|校验码|动态码|(?:認証|確認)(?:コード|番号)|暗証番号|ワンタイム|인증 ?(?:번호|코드)",
    )
)
ANY_CODE = _any_word(r"code|c[oó]digo|codice|kode?|код") + "|الرمز|الكود|کوڈ|कोड|কোড|コード|코드"
OTHER_CODE = re.compile(
    r"zip|post|почтов|error|erreur|erro\b|fehler|ошибк|エラー|status|exit|area|country|promo|discount|coupon|product|item"
    r"|sort|colou?r|order|tracking|booking|source|bar ?code|dress",
    re.I,
)
"""Near a bare "code", these say that it is no secret."""

LINK = "|".join(
    (
        _any_word(
            r"is|was|to|be|ist|war|lautet|es|era|é|est|c['’]est|était|è|adalah|yaitu|это|теперь|был",
        ),
        r"['’]s(?= )|=>|:=|==?|[:：＝—–]|(?<= )-(?= )|هي|هو|है|হলো?|হচ্ছে|是|[为為]|改成|は|는|은",
    )
)
"""What stands between the name of a secret and its value."""

REQUEST = re.compile(
    _any_word(
        r"(?:re-?)?(?:enter|type)|provide|give|tell|send|share|confirm|paste|read|need|have|choose|what|which|please",
        r"bitte|geben|gib|nennen|lautet|voer|wat|cu[aá]l|ingres\w+|introdu\w+|escrib\w+|d[ií]\w*me|por favor",
        r"qual|digite|informe|insira|quel|veuillez|entrez|saisi\w+|tapez|inseri\w+|masukkan|apa|girin\w*|nedir",
        r"введи\w*|укажи\w*|назови\w*|какой",
    )
    + r"|أدخل|ادخل|إدخال|ما ه[يو]|درج|بتائیں|दर्ज|बताए|क्या है|লিখুন|দিন"
    + r"|[输輸]入|提供|告诉|什么|多少|入力|教え|입력|알려|[:：]\s*$",
    re.I,
)

PREPOSITIONS = _word_set(
    """on in at for of since by until after before about under account user username order ticket version
    am im für von seit bei op voor en de del para desde no na do da sur pour du depuis per di
    untuk на для от в с"""
)
"""What follows one of these is a device, an account or a date."""

GRAMMAR_WORDS = PREPOSITIONS | _word_set(
    """a an the my your his her our their its it this that these those i i'm i'd i'll i've you we they he she me it's is
    are was were be been being has have had do does did don't doesn't didn't can can't cannot could will won't would
    should must not never no yes and or but so because if when which what why how who where as to with from too very
    really still also just now then again always already only here there please thanks thank ok okay sure sorry
    something anything nothing one some any more less than quite pretty way like up out off all wait hold
    last next today yesterday
    der die das ein eine mein meine ich es ist nicht kein und oder aber zu sehr noch schon leider mir ja nein
    danke bitte
    het een mijn ik niet te maar nee el la los un una mi yo lo se que y o pero muy demasiado ya sí si gracias por
    os um uma minha meu eu não e mas muito já sim obrigado le les une mon ma je ne pas et ou mais trop très oui non
    merci toujours bien il mia mio troppo molto grazie saya tidak dan yang sudah terlalu ve bir çok değil evet hayır
    я не и но мой уже очень слишком да нет спасибо"""
)
STATE_WORDS = _word_set(
    """wrong right correct incorrect invalid valid weak strong short long old new same different safe secure unsafe
    insecure secret private empty blank fine good bad great easy hard simple complex difficult lost gone stolen broken
    forgotten forgot unknown hidden written set reset sent kept case case-sensitive optional mandatory necessary
    important unique random temporary due visible ready able none null nil true false string str text password
    missing working failing expiring changing pending annoying confusing
    somewhere everywhere nowhere obrigatória obligatoire erforderlich
    help hello hi cancel stop skip done nope yeah yep continue agent human remember change log login sign access use
    falsch richtig korrekt ungültig abgelaufen vergessen sicher unsicher weg neu alt geheim gesperrt schwach lang kurz
    fout verlopen vergeten incorrecta correcta inválida segura débil nueva secreta corta larga obligatoria olvidé
    errada incorreta correta fraca forte nova curta esqueci faux invalide expiré oublié faible bon mauvais perdu
    sbagliata errata scaduta salah benar lupa lemah yanlış unuttum неверный неправильный верный забыл забыла истёк"""
)
"""What people say about a password, in the place where its value would stand."""
