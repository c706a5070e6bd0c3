"""Everyday English vocabulary, sorted by what the rules need to know about it."""

from .words import either, listed, stem, stems

CHAT = stems("""
    hi hello hey hiya howdy greetings bye goodbye farewell cheers thanks thank thx ty welcome sorry pardon ok okay yes
    yeah yep yup nope nah sure right alright fine good great nice lovely cool awesome amazing wonderful perfect
    brilliant excellent fantastic beautiful gorgeous terrible awful bad funny interesting fun glad happy wow oh ah um uh
    hm hmm hmmm er haha hahaha ha lol well anyway morning afternoon evening night day today tonight tomorrow week
    weekend soon later again see talk chat chatting speak catch hope going doing things thing everything nothing
    something anything else lot bunch million help helpful appreciate sounds looks seems makes sense understood noted
    know think let moment second sec minute wait hold hang mind worries problem matter care take enjoy meet hear
    checking saying say said dropping stopping passing testing test wondering curious question quick ask tired bored
    sleepy busy bit little long while time been back friend mate buddy everyone folks guess maybe agree true exactly
    indeed kidding joking joke done gotta go need wanted feeling feel pretty such way one thought kind best luck rest
    hilarious sweet dreams
    yesterday ugh brb np omg ciao hola gracias bonjour merci danke hallo grazie obrigado 你好 谢谢 再见
""")
WEATHER = stems("""weather rain raining rainy sunny sun sunshine snow snowing windy cloudy chilly freezing cold hot warm
    outside drizzle pouring foggy storm grey gloomy miserable traffic""")

VERBS = """
    live work like love enjoy prefer hate dislike own keep play speak drive ride take use eat drink need want run teach
    study rent wear read write cook bake brew grow collect avoid commute cycle walk swim travel go get hold manage
    sleep train volunteer sing paint pay buy make print ship send open close start cost leave fly moved joined
    bought
"""
AUXILIARY = either(
    "am is are was were have has had do does don't doesn't can can't cannot will won't must should isn't aren't"
)
VERB = rf"(?:{AUXILIARY}|{either(VERBS)}(?:e?s)?)"
REQUEST = either("""tell show give find write explain describe list suggest recommend translate summarise summarize
    draft generate calculate search look check help play let's let imagine suppose pretend say guess""")

OCCUPATION = either("""teacher nurse doctor engineer developer programmer designer lawyer accountant baker pilot chef
    cook student manager analyst scientist writer driver plumber electrician carpenter pharmacist dentist architect
    librarian farmer mechanic consultant""")
RELATION = either("""mother mum mom father dad sister brother cousin aunt uncle niece nephew son daughter wife husband
    partner girlfriend boyfriend friend colleague coworker neighbour neighbor boss manager grandmother grandfather
    grandma grandpa roommate flatmate client dog cat""")

ATTRIBUTES = stems("""name nickname number address email phone budget limit cap maximum minimum size deadline colour
    birthday age timezone zone manager boss dentist doctor employer job title role city town home language currency
    plan tier goal target salary rate price weight height editor airline bank username handle date time seat code""")
"""Things of which one has a single value at a time."""

MANY_VALUED = stems("""like love enjoy hate dislike own allergic speak play keep collect visit know want avoid bought
    learn read grow""")
"""Words whose objects add up: to like one thing is not to stop liking another."""

WEEKDAYS = listed("monday tuesday wednesday thursday friday saturday sunday")
MONTHS = listed("january february march april may june july august september october november december")
CHOICES = (
    " ".join(WEEKDAYS),
    " ".join(month for month in MONTHS if month != "may"),
    "red orange yellow green blue purple pink brown black white grey gray cyan magenta teal navy silver gold",
    "morning afternoon evening night",
    "window aisle",
    "dark light",
    "metric imperial",
    "celsius fahrenheit",
    "small medium large",
    "daily weekly fortnightly monthly quarterly yearly",
    "tabs spaces",
    "formal casual informal",
    "short brief concise detailed long",
    "vegan vegetarian pescatarian omnivore",
    "single engaged married divorced",
    "economy business",
    "email phone sms",
    "tea coffee",
)
"""Sets of words that stand in each other's place."""

_SAME = (
    "like love enjoy fond fan adore hate dislike",
    "play instrument",
    "live home reside based",
    "work job profession occupation living",
    "speak language fluent",
    "drive car",
    "name called named",
    "own keep",
    "prefer favourite preferred",
)
SAME_MEANING = {stem(word): stem(listed(group)[0]) for group in reversed(_SAME) for word in listed(group)}
"""Stems that say the same about their object, each mapped to one of them."""

RELATED = tuple(
    map(
        stems,
        (
            "live home move city town based address reside relocate rent hometown",
            "work job employer profession occupation career company",
            "eat food diet dietary meal dinner lunch vegan vegetarian pescatarian allergic restriction",
            "drink tea coffee beverage",
            "pet dog cat animal",
            "commute travel cycle tram bus train drive walk",
            "play instrument music hobby",
            "speak language",
            "name call",
            "like love prefer preference favourite enjoy",
            "budget limit spend cost price",
            "family mother father sister brother son daughter wife husband cousin child",
        ),
    )
)
"""What stands in for embeddings: a query with one word of a set also finds the others."""
