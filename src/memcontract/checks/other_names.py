"""Tells when a capitalised word that nobody said is still faithful: a translation, a long form or a German noun."""

import re
from functools import cache

from .folding import fold
from .text import contains

# Each entry is one thing, with its names set apart by slashes.
_CITIES = """
Munich/München/Múnich; Cologne/Köln; Nuremberg/Nürnberg; Vienna/Wien/Vienne/Viena; Geneva/Genève/Genf/Ginebra;
Zurich/Zurigo; Rome/Roma/Rom; Milan/Milano/Mailand; Florence/Firenze/Florenz; Venice/Venezia/Venedig; Naples/Napoli;
Turin/Torino; Genoa/Genova; Lisbon/Lisboa/Lissabon; Porto/Oporto; Seville/Sevilla; Prague/Praha/Prag;
Warsaw/Warszawa/Warschau; Krakow/Cracow/Krakau; Copenhagen/København/Kopenhagen; Gothenburg/Göteborg;
Brussels/Bruxelles/Brussel; Ghent/Gent/Gand; Antwerp/Antwerpen/Anvers; Bruges/Brugge; The Hague/Den Haag;
London/Londres/Londra/Лондон/伦敦/ロンドン; Paris/Parigi/Париж/巴黎/パリ; Berlin/Берлин/柏林; Athens/Athen/Αθήνα;
Bucharest/București; Belgrade/Beograd/Београд; Moscow/Moskau/Moscou/Москв; Kyiv/Kiev/Київ/Киев; Cairo/القاهرة;
Beijing/Peking/北京; Shanghai/上海; Tokyo/Tokio/東京/东京; Osaka/大阪; Kyoto/京都; Seoul/서울; Mumbai/Bombay/मुंबई;
Kolkata/Calcutta; Chennai/Madras; Bengaluru/Bangalore; New York/Nueva York/纽约; Ho Chi Minh City/Saigon
"""
_COUNTRIES = """
Germany/German/Deutschland/Deutsch/Allemagne/Alemania; Austria/Österreich; France/French/Frankreich/Français/Francia;
Switzerland/Swiss/Schweiz/Suisse; Spain/Spanish/España/Español/Spanien/Espagne; Italy/Italien; Greece/Greek/Ελλάδα;
Netherlands/Dutch/Holland/Nederland; Belgium/Belgian/Belgique/België; Poland/Polish/Polska/Polen; Portugal/Portuguese;
Sweden/Swedish/Sverige; Norway/Norwegian/Norge; Denmark/Danish/Danmark; Finland/Finnish/Suomi; Turkey/Turkish/Türkiye;
Hungary/Magyarország; Czechia/Czech Republic/Česko; Ireland/Irish; Wales/Welsh; Scotland/Scottish; Brazil/Brasil;
England/English/Englisch/Anglais/Inglés; United Kingdom/Britain/British; United States/America/USA; Thailand/Thai;
Russia/Росси; China/中国; Japan/日本; Korea/한국
"""
_STATES = """Alabama; Alaska; Arizona; Arkansas; California; Colorado; Connecticut; Delaware; Florida; Georgia; Hawaii;
Idaho; Illinois; Indiana; Iowa; Kansas; Kentucky; Louisiana; Maine; Maryland; Massachusetts; Michigan; Minnesota;
Mississippi; Missouri; Montana; Nebraska; Nevada; New Hampshire; New Jersey; New Mexico; New York; North Carolina;
North Dakota; Ohio; Oklahoma; Oregon; Pennsylvania; Rhode Island; South Carolina; South Dakota; Tennessee; Texas; Utah;
Vermont; Virginia; Washington; West Virginia; Wisconsin; Wyoming; Canada; Alberta; British Columbia; Ontario; Quebec;
Australia; India; Mexico"""
_GERMAN_WORDS = (
    "der das dem ein eine einen einem einer ist sind und nicht von fur ich mein meine sich auf seit wohnt lebt hat "
    "arbeitet heisst mochte mag isst trinkt spielt bevorzugt gern gerne nutzer nutzerin nutzers benutzer"
)
_BEFORE_GERMAN_NAME = re.compile(r"\b(?:in|nach|aus|bei|namens|heißt|heisst|Herrn?|Frau) $")
_SHORTEST_CLIPPED_NAME = 6


def other_names(said: str) -> set[str]:
    """The words of the other names of each well-known place, country or language in a text."""
    folded = fold(said)
    named = (
        thing for thing in _things() if any(plain in folded and _names(said, name) for name, plain in thing.items())
    )
    return {word for thing in named for plain in thing.values() for word in plain.split()}


def other_names_of_city(name: str) -> list[str]:
    """Empty unless `name` is a well-known city's."""
    cities = (city.strip().split("/") for city in _CITIES.split(";")) if name[:1].isupper() else ()
    return [other for city in cities if name in city for other in city if other != name]


def is_region(name: str) -> bool:
    """Whether it is a country or a state, or the two letters that stand for one in an address."""
    return name in re.split(r"[/;]\s*", f"{_COUNTRIES.strip()};{_STATES}") or bool(re.fullmatch("[A-Z]{2}", name))


@cache
def _things() -> list[dict[str, str]]:
    """For each thing, its names as written and as folded."""
    return [{name: fold(name) for name in thing.strip().split("/")} for thing in f"{_CITIES};{_COUNTRIES}".split(";")]


def _names(said: str, name: str) -> bool:
    """A short Latin name must be a whole word, since "romantic" does not name Rome. Others may have an ending."""
    if fold(name).isascii() and len(name) <= _SHORTEST_CLIPPED_NAME:
        return bool(re.search(rf"\b{fold(name)}\b", fold(said)))
    return contains(said, name)


def shortens(short: str, name: str) -> bool:
    """Whether a folded word is short for a name: `k8s` for Kubernetes, or `js` for JavaScript."""
    word = fold(name)
    if short[0] != word[0]:
        return False
    capitals = "".join(filter(str.isupper, name)).lower()
    is_clipped = len(short) >= _SHORTEST_CLIPPED_NAME and word.startswith(short)
    return short == f"{word[0]}{len(word) - 2}{word[-1]}" or (len(capitals) > 1 and (short == capitals or is_clipped))


def is_german(text: str) -> bool:
    """Two words are asked for, since an English sentence may hold one: "van der Berg", "a hat"."""
    return len(set(_GERMAN_WORDS.split()).intersection(re.findall(r"\w+", fold(text)))) >= 2


def may_be_german_name(text: str, start: int) -> bool:
    """German gives every noun a capital, so only the word before it marks a name."""
    return bool(_BEFORE_GERMAN_NAME.search(text, max(0, start - 8), start))
