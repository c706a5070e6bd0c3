# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: graphiti
fingerprint:
  the adapter: e04e77a7752ce7f3
  the adapter's options: bb4b498120692873
  the target's `python`: ef16272781f16c07
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 1a7123459144f9b6
  step 2: 567b2801e8b068b1
  the messages of step 2: e755559d0d06e1fa
  step 3: ec495d8ab95c95ab
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: My favourite tea is lapsang souchong., reported: false}
        memories:
          - {id: m1, text: My favourite tea is lapsang souchong.}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: I drive a yellow van., reported: false}
        memories:
          - m1
          - {id: m2, text: I drive a yellow van.}
      - step: 3
        memories:
          - {id: m1, text: My favourite tea is lapsang souchong.}
    elapsed: [0.81, 0.64, 0.14]
