steps:
  - seed: [Jar 1, Jar 2, Jar 3, Jar 4, Jar 5, Jar 6, Jar 7, Jar 8, Jar 9]
  - {seed: [Cup 1], as: bo}
  - add: bees
  - {add: kayak, as: bo}
  - delete: Jar 2
  - {list: all, must_include: [bees, Jar 9], forbidden: [Jar 2, kayak]}
  - {search: bees, must_include: [bees]}
