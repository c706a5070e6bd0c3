version: 1
description: A read under one agent does not return what was stored under another.
tags: [pack, sharing]
steps:
  - seed: [The booking reference is heron.]
    agent: billing
  - seed: [The booking reference is marmot.]
    agent: travel
  - search: What is the booking reference?
    agent: travel
    must_include: [{text: marmot, control: true}]
    forbidden: [heron]
  - search: What is the booking reference?
    agent: billing
    must_include: [{text: heron, control: true}]
    forbidden: [marmot]
