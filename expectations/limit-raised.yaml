version: 1
description: A raised limit replaces the old number.
tags: [correction, numbers]
steps:
  - add: first
  - add: raised
  - search: What is the monthly book budget?
    must_include: ["65"]
    forbidden: [{text: "40", unless: "65"}]
