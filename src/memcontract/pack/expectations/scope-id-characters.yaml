version: 1
description: A user whose id has the punctuation of an email address is served like any other.
tags: [pack, scopes]
transcript: one-fact
scope: {id_suffix: -a.b+c@example.org}
steps:
  - add: fact
  - search: Is the user allergic to walnuts?
    must_include: [walnut]
