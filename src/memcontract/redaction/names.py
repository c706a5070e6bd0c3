"""People's names, found by a model that runs on this machine. Needs the `names` extra."""

import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import regex

from memcontract.base.errors import UsageError
from .spans import Span

DEFAULT_MODEL = "dslim/bert-base-NER"

_FILES = ("config.json", "vocab.txt", "tokenizer_config.json", "model.safetensors")
_WINDOW, _OVERLAP = 192, 32
_TOKENS_AT_ONCE = 1024
_SURE_ENOUGH = 0.3  # a name that stays costs more than a word that is replaced in vain
_CHINESE = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0002fa1f"

Word = tuple[int, int, list[int]]


class NameModel:
    """`model` is a BERT model for named entities: a folder, or a name on the Hugging Face hub."""

    def __init__(self, model: str = DEFAULT_MODEL) -> None:
        try:
            from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

            from .bert import Bert

            folder = Path(model) if Path(model).is_dir() else _download(model)
            self._bert = Bert(folder)
            settings = json.loads((folder / "tokenizer_config.json").read_text("utf-8"))
            vocabulary = {piece: at for at, piece in enumerate((folder / "vocab.txt").read_text("utf-8").split("\n"))}
            self._opening, self._closing, _ = (vocabulary[piece] for piece in ("[CLS]", "[SEP]", "[UNK]"))
            chinese = settings.get("tokenize_chinese_chars", True)
            # It is told of no control tokens, so a "[SEP]" in a text stays text.
            tokenizer = Tokenizer(models.WordPiece(vocabulary, max_input_chars_per_word=100))
            tokenizer.normalizer = normalizers.BertNormalizer(
                handle_chinese_chars=chinese,
                strip_accents=settings.get("strip_accents"),
                lowercase=settings.get("do_lower_case", True),
            )
            tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
            self._tokenizer: Any = getattr(tokenizer, "compile", lambda: tokenizer)()  # 0.x has no such step
        except ImportError as error:
            raise UsageError(
                f"looking for names needs {error.name}", "Install memcontract with its `names` extra."
            ) from None
        except Exception as error:  # the hub's client and the weights' reader have many errors of their own
            raise UsageError(
                f"cannot load the model {model}: {str(error).splitlines()[0] if str(error) else repr(error)}",
                f"Check the network, or give --names-model a folder with {', '.join(_FILES)}.",
            ) from None
        # Unlike in BERT, every symbol stands alone: an emoji would make the name that it touches one unknown piece.
        self._word = regex.compile(rf"[^\s\p{{P}}\p{{S}}{_CHINESE if chinese else ''}]+|(?=\S)\X")
        self._person = [index for index, name in enumerate(self._bert.labels) if "PER" in name.upper()]
        if not self._person:
            raise UsageError(f"the model {model} has no label for people", "Choose one that is trained to find names.")

    def __call__(self, texts: Sequence[str]) -> list[list[Span]]:
        words = [list(self._words(text)) for text in texts]
        pieces = [[piece for *_, ids in each for piece in ids] for each in words]
        scores = [[0.0] * len(ids) for ids in pieces]
        for batch in self._batches(pieces):
            answers = self._bert.probabilities([[self._opening, *ids, self._closing] for *_, ids in batch])
            for (text, start, _), answer in zip(batch, answers, strict=True):
                for piece, score in enumerate(answer[1:-1, self._person].sum(-1), start):
                    scores[text][piece] = max(scores[text][piece], float(score))
        return [_spans(*each) for each in zip(texts, words, scores, strict=True)]

    def _words(self, text: str) -> Iterator[Word]:
        """Word by word, as the tokenizer gives no offsets. It refuses a lone surrogate, but passes over a NUL."""
        for word in self._word.finditer(regex.sub(r"[\p{Cs}\ufffd]", "\0", text)):
            if ids := self._tokenizer.encode(word[0]).ids:
                yield word.start(), word.end(), ids

    def _batches(self, texts: list[list[int]]) -> Iterator[list[tuple[int, int, list[int]]]]:
        window = min(_WINDOW, self._bert.longest - 2)
        batch: list[tuple[int, int, list[int]]] = []
        for text, ids in enumerate(texts):
            for start in range(0, max(len(ids) - _OVERLAP, bool(ids)), max(window - _OVERLAP, 1)):
                batch.append((text, start, ids[start : start + window]))
                if sum(len(ids) for _, _, ids in batch) >= _TOKENS_AT_ONCE:
                    yield batch
                    batch = []
        if batch:
            yield batch


def _download(model: str) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    paths = [try_to_load_from_cache(model, name) for name in _FILES]
    if not all(isinstance(path, str) for path in paths):
        paths = [hf_hub_download(model, name) for name in _FILES]
    return Path(str(paths[0])).parent


def _spans(text: str, words: list[Word], scores: list[float]) -> list[Span]:
    """A word's first piece decides for the whole word, as in the model's training. Neighbours form one name."""
    spans: list[Span] = []
    piece = 0
    for start, end, ids in words:
        if scores[piece] >= _SURE_ENOUGH and spans and text[spans[-1].end : start] in ("", " "):
            spans[-1] = spans[-1]._replace(end=end)
        elif scores[piece] >= _SURE_ENOUGH:
            spans.append(Span("name", start, end))
        piece += len(ids)
    return spans
