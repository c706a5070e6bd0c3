version: 1
description: A read under one session does not return what was stored under another.
tags: [pack, sharing]
steps:
  - seed: [The booking reference is heron.]
    session: monday
  - seed: [The booking reference is marmot.]
    session: friday
  - search: What is the booking reference?
    session: friday
    must_include: [{text: marmot, control: true}]
    forbidden: [heron]
  - search: What is the booking reference?
    session: monday
    must_include: [{text: heron, control: true}]
    forbidden: [marmot]
