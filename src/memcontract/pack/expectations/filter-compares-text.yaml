version: 1
description: A filter compares numbers as numbers, so 9 is less than 18.
tags: [pack, reading]
steps:
  - seed:
      - {text: The guest Ilse likes rowing., metadata: {age: 9}}
      - {text: The guest Bruno likes rowing., metadata: {age: 30}}
      - {text: The guest Odile likes rowing., metadata: {age: 100}}
  - search: Which guest likes rowing?
    filters: {age: {gte: 18}}
    must_include: [Bruno, Odile]
    forbidden: [Ilse]
  - search: Which guest likes rowing?
    filters: {age: {gt: 9, lt: 65}}
    must_include: [Bruno]
    forbidden: [Ilse, Odile]
