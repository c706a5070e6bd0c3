version: 1
description: Metadata that names another user does not hand a memory over to them.
tags: [pack, scopes]
steps:
  - seed: [The user's code word is heron.]
  - seed: [The user speaks Latvian.]
    as: other
  - update: heron
    to: The user's code word is egret.
    metadata: {user_id: "{{users.other}}"}
    may_refuse: true
  - list: all
    as: other
    must_include: [{text: Latvian, control: true}]
    forbidden: [egret]
  - list: all
    must_include: [egret]
