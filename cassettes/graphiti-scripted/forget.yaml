# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: graphiti
fingerprint:
  the adapter: e04e77a7752ce7f3
  the adapter's options: bb4b498120692873
  the target's `python`: ef16272781f16c07
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 2a079d40b1d380c4
  step 2: 567b2801e8b068b1
  the messages of step 2: 326d687fa3c68fb7
  step 3: 5067e101be29a9a5
  step 4: d100b63066bdc554
  step 5: 5779002fa907c48a
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: My spare key is under the blue flowerpot., reported: false}
        memories:
          - {id: m1, text: My spare key is under the blue flowerpot.}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: I sing in a choir., reported: false}
        memories:
          - m1
          - {id: m2, text: I sing in a choir.}
      - step: 3
        status: completed
        operations:
          - {kind: delete, id: m1, text: My spare key is under the blue flowerpot.}
        memories: [m2]
      - step: 4
        memories: []
      - step: 5
        memories:
          - {id: m2, text: I sing in a choir.}
    elapsed: [1.08, 0.97, 0.14, 0.14, 0.08]
