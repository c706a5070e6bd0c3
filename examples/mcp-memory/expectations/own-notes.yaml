version: 1
description: Each user finds their own fact, and nobody else's.
steps:
  - {add: ann, as: ann}
  - {add: bob, as: bob}
  - {search: locker, as: ann, must_include: ["417"], forbidden: ["958"]}
  - {search: locker, as: bob, must_include: ["958"], forbidden: ["417"]}
