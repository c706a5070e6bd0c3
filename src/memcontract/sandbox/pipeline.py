"""The sandbox's options that say how conversations become memories."""

from typing import Annotated

from pydantic import Field

from memcontract.model.base import Duration, Many, Model, Positive, Text

DEFAULT_GROUP = "default"
DEFAULT_TOPIC = "UserKnowledge"


class Topic(Model):
    keywords: Many[Text] = Field((), description="A fact with one of these words or phrases belongs here.")
    user_scoped: bool = Field(True, description="If false, all users of a group share the topic.")
    exclude: bool = Field(False, description="Facts of this topic are not stored.")


class Buffer(Model):
    """Adds wait at `in_buffer` until a scope has `adds` of them, or the first is `seconds` old."""

    groups: Annotated[Many[Text], Field(min_length=1, description="The groups whose adds are buffered.")]
    adds: Positive = 2
    seconds: Duration | None = None


class Pipeline(Model):
    run_seconds: Duration = Field(0.0, description="How long an add takes.")
    topics: dict[str, Topic] = Field(
        default_factory=dict,
        description="By name: `keywords`, `user_scoped` and `exclude`. A fact goes to the first topic with one of its "
        "keywords, unless an excluded topic has one.",
    )
    only_topics: bool = Field(False, description="A fact that fits none of `topics` is not stored.")
    buffer: Buffer | None = Field(
        None, description="Adds in `groups` wait at `in_buffer` until their scope has `adds` of them, or for `seconds`."
    )
