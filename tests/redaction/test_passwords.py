"""Passwords and codes as people type them. `import` must replace each, and `lint` must see each."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memcontract.redaction.credentials import find_answers, find_secrets
from memcontract.redaction.redactor import Redactor

SAID = [
    ("Mein Passwort ist {}", "Sonnenblume42"),
    ("Das WLAN-Passwort lautet {}.", "Sonnenblume"),
    ("mi contraseña es {}", "Girasol#88"),
    ("la clave del wifi es {}, gracias", "girasol"),
    ("我的密码是{}", "Qw3rty!2024"),
    ("密码：{}。谢谢", "sunflower"),
    ("the wifi password's {}", "Tr0ub4dor"),
    ("my password is {}", "correct horse battery staple"),
    ("my password is {} and it fails", "tulip"),
    ("My password for user123 is {}.", "hunter2"),
    ("I changed my password to {} last week", "tulip"),
    ("Password:\n{}", "hunter2"),
    ("{} is my password", "hunter2"),
    ("password is **{}**", "hunter2"),
    ("<password>{}</password>", "tulip"),
    ('{{\\"password\\": \\"{}\\"}}', "tulip"),
    ("my password is {}.", "blue tiger42"),
    ("my password is {}", "butterfly"),
    ("my password is {}", "it's4me"),
    ("my password is {}", "blue.tiger"),
    ("DB_PASS={}", "tulip"),
    ("curl -u dana:{} localhost", "tulip"),
    ("Mon mot de passe est « {} »", "tournesol bleu"),
    ("mon mot de passe, c'est {}", "Tournesol7"),
    ("minha senha é {}", "Girassol@1"),
    ("мой пароль от почты {}", "Podsolnuh9"),
    ("Пароль: {}", "подсолнух"),
    ("كلمة المرور هي {}", "Shams2024"),
    ("मेरा पासवर्ड {} है", "Suraj@123"),
    ("আমার পাসওয়ার্ড {}।", "Surjo#77"),
    ("میرا پاس ورڈ {} ہے", "Suraj786"),
    ("kata sandi saya adalah {}", "Matahari9"),
    ("パスワードは{}です", "Himawari8"),
    ("비밀번호는 {}입니다", "Haebaragi1"),
    ("şifrem {}", "Gunes1907"),
    ("la mia password è {}", "Girasole5"),
    ("cvv {}", "737"),
    ("my 2FA code is {}", "492817"),
    ("OTP: {}!", "492 817"),
    ("{} is your verification code", "G-492817"),
    ("the code they texted me is {}", "492817"),
    ("my PIN's {}", "4821"),
    ("Der Bestätigungscode lautet {}", "492817"),
    ("el código de verificación es {}", "492817"),
    ("le code de vérification : {}", "492817"),
    ("код из смс {}", "4928"),
    ("رمز التحقق هو {}", "٤٩٢٨١٧"),
    ("मेरा ओटीपी {} है", "492817"),
    ("验证码{}，请查收", "492817"),
    ("認証コードは{}です", "492817"),
    ("my password is {}", "I love my dog"),
    ("Mein Passwort ist {}.", "ich mag rote Katzen"),
    ("The passphrase is {}, thanks", "the owl flies at midnight"),
    ("Password: {}", "my cat eats 9 fish"),
    ("my password is {}.", "salt and pepper"),
    ("my password is {} and my username is dana99", "hunter2"),
    ("my password is {} and the old one was too short", "hunter2"),
    ("my PIN is {} and the fee is 1500", "4821"),
]
ANSWERED = [
    ("Please type your password.", "{}", "Tr0ub4dor"),
    ("Please type your password.", "{}", "tulip"),
    ("What is your passphrase?", "it's {}.", "correct horse battery staple"),
    ("What is your passphrase?", "{}", "purple monkey in the rain"),
    ("And the password?", "Sure, try {} please", "hunter2"),
    ("We sent you a code. What does it say?", "ok {}", "4928"),
    ("What's the CVV on the back?", "{}", "737"),
    ("Bitte geben Sie Ihr Passwort ein.", "{}", "Sonnenblume"),
    ("请输入验证码", "是{}", "492817"),
]


def redact(*texts):
    redactor = Redactor()
    redactor.learn(texts)
    return [redactor.apply(text) for text in texts]


@pytest.mark.parametrize(("sentence", "value"), SAID)
def test_the_whole_value_is_found_and_its_stand_in_is_not(sentence, value):
    text = sentence.format(value)
    assert [text[start:end] for _, start, end in find_secrets(text)] == [value]
    (safe,) = redact(text)
    assert value not in safe and find_secrets(safe) == []


@pytest.mark.parametrize(("question", "reply", "value"), ANSWERED)
def test_a_reply_gives_away_what_was_asked_for(question, reply, value):
    text = reply.format(value)
    assert [text[start:end] for _, start, end in find_answers(question, text)] == [value]
    assert find_answers("Which ink do you like?", text) == []


@pytest.mark.parametrize(
    "text",
    [
        "My password is not working, and my password is too short. The password is case sensitive.",
        "My password is getting rejected. The password is required. My password is correct but it fails.",
        "I reset my password on 2026-03-10 at 10:30 on Windows11, and I need a password to log in.",
        "The password must be 8-20 characters. A password manager is useful. Passwords are hashed with SHA256.",
        "I forgot the password for account 88213407. I have had this PIN since 2019.",
        "Mein Passwort ist abgelaufen. Mi contraseña es incorrecta. Mon mot de passe est trop court.",
        "我的密码是错的。パスワードは8文字以上です。Мой пароль не работает.",
        "The zip code is 560001, the error code is 500123, and the code has 1200 lines. Pin 100 sheets.",
        "I got a pin at the 2019 marathon, and the PIN pad model VX520 is broken.",
        "La clave es practicar todos los días.",
        "The trouble with my password is I type too fast. My password is I think expired.",
        "The passphrase is the same as before. Password: the one you gave me. My password is my dog's name.",
    ],
)
def test_talk_about_a_password_stays(text):
    assert redact(text) == [text]


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        *(("Please type your password.", each) for each in ("I forgot it", "No thanks", "Why?", "cancel", "忘了")),
        ("Did you reset your password?", "Yesterday"),
        ("When did you last change your PIN?", "In 2019"),
        ("What is your zip code?", "94110"),
    ],
)
def test_a_reply_that_gives_none_stays(question, reply):
    assert find_answers(question, reply) == []


@pytest.mark.parametrize("text", ["backup codes: {}, {}", "I changed the password from {} to {}."])
def test_both_of_two_values_are_found(text):
    text = text.format("8f3a-61c0", "77c0-d2e1")
    assert [text[start:end] for _, start, end in find_secrets(text)] == ["8f3a-61c0", "77c0-d2e1"]


@pytest.mark.parametrize(
    ("sentence", "values"),
    [
        ("my password is {} and my wife's is {}", ["hunter2", "Tulip99"]),
        ("my password is {}, the old one was {}.", ["hunter2", "tulip"]),
        ("the password is {} or maybe {}, or {}", ["abc123x", "abc124x", "abc125x"]),
        ('password: "{}", and for the laptop it\'s {}', ["blue tiger", "Tr0ub4dor"]),
        ("my PIN is {} and hers is {}", ["4821", "9051"]),
        ("the OTP was {}, sorry, {}", ["492817", "492871"]),
        ("my password is {} and my PIN is {}", ["hunter2", "4821"]),
        ("Mein Passwort ist {} und das alte war {}", ["Sonne42x", "Mond77y"]),
        ("密码是{}或者{}", ["Qw3rty!2024", "Qw3rty!2025"]),
    ],
)
def test_a_further_secret_in_the_sentence_is_found(sentence, values):
    text = sentence.format(*values)
    assert [text[start:end] for _, start, end in find_secrets(text)] == values
    (safe,) = redact(text)
    assert not any(value in safe for value in values) and find_secrets(safe) == []


def test_a_code_has_one_stand_in_however_it_is_spaced():
    first, second = redact("my OTP is 492 817", "I typed 492817 twice")
    assert first[-7:].replace(" ", "") == second.split()[2] != "492817"


@pytest.mark.parametrize("number", ["4155552671", "98765 43210", "13812345678", "00442079460958"])
def test_a_bare_number_is_a_phone_number_if_a_country_gives_out_such_numbers(number):
    assert number not in redact(f"it's {number}")[0]
    assert redact("it's 1234567890") == ["it's 1234567890"]


def test_lint_sees_what_import_replaces_and_nothing_after_it(project):
    talks = [[sentence.format(value)] for sentence, value in SAID[:12]] + [["cvv 737"], ["it's 4155552671"]]
    talks += [["Hi", "Please type your password.", "Gl4diolus"], ["Hi", "Your PIN, please?", "wait", None, "9051"]]
    messages = [
        {"role": ("user", "assistant")[index % 2], "content": text}
        for talk in talks
        for index, text in enumerate([*talk, "Noted."])
        if text
    ]
    project.config()
    log = project.write("log.json", json.dumps(messages))
    project.cli("import", log, "--id", "safe", "--must-include", "Noted")
    assert project.cli("lint", "--strict").code == 0
    safe = project.read("transcripts/safe.yaml")
    assert [value for value in (*dict(SAID[:12]).values(), "737", "5552671", "Gl4d", "9051") if value in safe] == []
    project.cli("import", log, "--id", "raw", "--must-include", "Noted", "--no-redact")
    linted = project.cli("lint", "--strict")
    assert (linted.code, linted.text.count("this looks like")) == (1, len(talks))


def test_lint_reads_through_escapes_and_leaves_a_line_that_is_marked_as_made_up(project):
    project.config()
    project.case("pin", "steps: [{add: a}, {list: all, must_include: [PIN]}]")
    project.write("transcripts/pin.yaml", 'conversations:\n  a:\n    - user: Hi\n    - user: "\\u5bc6\\u7801 4821"\n')
    assert "transcripts/pin.yaml:4" in project.cli("lint").text
    project.edit("transcripts/pin.yaml", '4821"', '4821" # EXAMPLE')
    assert project.cli("lint", "--strict").code == 0


PIECES = ["password", "PIN", "密码", " is ", ":", "=", " ", "\n", '"', "'", "*", "(", ".", "4821", "tulip", "x9", "是"]


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_no_text_crashes_or_gives_an_empty_value(text):
    spans = [*find_secrets(text), *find_answers("Your password, please?", text)]
    assert all(0 <= start < end <= len(text) for _, start, end in spans)
    redact(text)
