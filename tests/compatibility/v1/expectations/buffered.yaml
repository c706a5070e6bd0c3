transcript: talk
scope: {group: batched}
steps:
  - {add: first, status: in_buffer, operations: none}
  - add: second
  - {list: all, must_include: [Porto]}
