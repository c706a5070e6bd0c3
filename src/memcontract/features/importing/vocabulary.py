"""The many words that logs have for a speaker and for a field."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any

from .log import Unreadable
from .times import TimeReader

SKIP = "skip"
NOT_A_SPEAKER = "text"

_SPEAKERS = {
    "user": "user human customer client caller visitor guest patient member contact enduser prompter me you q question "
    "inbound incoming kunde benutzer nutzer utilisateur cliente usuario usuário 用户 ユーザー humanmessage usermessage",
    "assistant": "assistant ai bot chatbot agent model llm gpt chatgpt claude gemini copilot support supportagent "
    "customerservice customersupport "
    "operator advisor rep representative aiassistant virtualassistant a answer outbound outgoing assistent asistente "
    "assistente agente 助手 アシスタント aimessage aimessagechunk assistantmessage",
    "system": "system systemprompt systemmessage",
    "developer": "developer",
    "tool": "tool function toolresult tooloutput observation ipython toolmessage functionmessage",
}
_ROLE_OF = {word: role for role, words in _SPEAKERS.items() for word in words.split()}
_NUMBERED_AGENT = re.compile(r"(?:agent|assistant|bot|operator)\d+$")

FIELDS = {
    "role": "role speakerrole authorrole senderrole messagerole sendertype authortype speakertype "
    "usertype speaker sender author from who actor participant interlocutor party direction "
    "rolle rol",
    "text": "content text message body messagetext messagecontent messagebody msg utterance "
    "utterancetext parts value said comment nachricht mensaje texte",
    "time": "timestamp createdat createtime sentat datetime created at ts starttime messagetime time sent when zeit",
    "date": "date day datum fecha",
    "conversation": "conversationid conversation threadid thread chatid convid convoid dialogid dialogueid "
    "ticketid ticket chat transcriptid caseid",
    "session": "sessionid session",
    "user": "userid customerid enduserid clientid visitorid contactid useremail user customer username",
    "person": "fullname customername username userfullname displayname firstname lastname",
    "order": "turnindex turnnumber turn messageindex sequence seq position",
    "name": "name speakername sendername authorname toolname",
    "asked": "usermessage userinput userprompt userquery customermessage prompt question query input "
    "inputs instruction request human user customer",
    "answered": "assistantmessage assistantresponse botresponse botmessage airesponse agentmessage "
    "agentresponse response completion answer reply output outputs assistant bot ai agent",
    "messages": "messages conversation conversations turns history chathistory transcript dialog dialogue "
    "chat contents",
}
"""Each meaning's usual field names, the surest first."""

MEMORY_FIELDS = {
    "operation": "operation op event eventname eventtype action method type kind name msg log",
    "query": "query searchquery querytext q",
    "results": "results memories hits result records matches",
    "agent": "agentid agent agentname",
}
"""The same for a record of a memory call. A field may have one meaning there, and another in a message."""

Fields = Mapping[str, tuple[str, ...]]


@lru_cache(maxsize=4096)
def squeezed(word: str) -> str:
    """`Created At (UTC)`, `created_at` and `createdAt` are one word."""
    return re.sub(r"\(.*\)|[\W_]+", "", unicodedata.normalize("NFKC", word)).casefold()


class Vocabulary:
    """How to read one log: the usual words, and those that the user has explained."""

    def __init__(
        self,
        roles: Mapping[str, str] | None = None,
        fields: Mapping[str, str] | None = None,
        clock: TimeReader | None = None,
    ) -> None:
        self.clock = clock or TimeReader()
        self._own_roles = {squeezed(label): role for label, role in (roles or {}).items()}
        self._names = {meaning: names.split() for meaning, names in FIELDS.items()}
        own = {meaning: [squeezed(name)] for meaning, name in (fields or {}).items() if meaning in MEMORY_FIELDS}
        self.own_memory_fields = set(own)
        memory_names = {meaning: names.split() for meaning, names in MEMORY_FIELDS.items()} | own
        for meaning, name in (fields or {}).items():
            if meaning in MEMORY_FIELDS:
                continue
            self._names = {key: [old for old in names if old != squeezed(name)] for key, names in self._names.items()}
            self._names[meaning] = [squeezed(name)]
        self.fields = lru_cache(maxsize=1024)(partial(_fields, self._names))
        self.memory_fields = lru_cache(maxsize=1024)(partial(_fields, memory_names))

    def role(self, label: Any) -> str | None:
        """A role, `SKIP` or `NOT_A_SPEAKER`; None for a label that means nothing here."""
        word = squeezed(str(label))
        return self._own_roles.get(word) or _ROLE_OF.get(word) or ("assistant" if _NUMBERED_AGENT.match(word) else None)

    def known_role(self, label: Any) -> str:
        if role := self.role(label):
            return role
        shown = str(label).strip()[:40]
        raise Unreadable(
            f"cannot tell whether `{shown}` is the user or the assistant",
            f'Say so with --role "{shown}=user" (or =assistant, =system, =tool, =skip).',
        )

    def is_own(self, label: str) -> bool:
        return squeezed(label) in self._own_roles

    def is_person(self, label: str) -> bool:
        return squeezed(label) not in _ROLE_OF and self.role(label) == "user" and not re.search(r"\d|^.$", label)

    def get(self, record: Mapping[str, Any], meaning: str) -> Any:
        blank = False
        for key in self.fields(tuple(record)).get(meaning, ()):
            # An empty message must not be filled from a column of remarks beside it.
            if record[key] not in (None, "") and not (blank and isinstance(record[key], str)):
                return record[key]
            blank = blank or (meaning == "text" and record[key] == "")
        return None


def _fields(names: Mapping[str, list[str]], keys: tuple[str, ...]) -> Fields:
    """For each meaning, those of a record's keys that may have it."""
    words = [(squeezed(key), key) for key in keys]
    found = {meaning: tuple(key for name in names[meaning] for word, key in words if word == name) for meaning in names}
    return {meaning: matching for meaning, matching in found.items() if matching}
