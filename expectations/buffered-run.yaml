version: 1
description: A buffering pipeline holds the first add back, and commits both with the second.
tags: [runs]
scope: {group: batched}
steps:
  - add: first
    status: in_buffer
    operations: none
  - add: second
  - list: all
    must_include: [seven, cargo bike]
