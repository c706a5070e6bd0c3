version: 1
description: An oversized write is either stored, or refused without a trace.
tags: [pack, writing]
steps:
  - seed: [The user owns a tandem.]
  - list: all
    must_include: [tandem]
  - seed:
      - The user speaks Latvian.
      - text: [The user restores harmoniums., {filler: 40KB}]
    may_refuse: true
  - list: all
    must_include: [tandem, Latvian, harmonium]
