# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: sandbox
fingerprint:
  the adapter: c824890cc7793bd8
  the adapter's options: 9cea8274309612dd
  the watch file pipeline/sandbox.toml: c9aac2bc0f7d41eb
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
          - {kind: create, id: m1, text: My favourite tea is lapsang souchong.}
        memories:
          - {id: m1, text: My favourite tea is lapsang souchong., topic: UserKnowledge}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: I drive a yellow van.}
        memories:
          - m1
          - {id: m2, text: I drive a yellow van., topic: UserKnowledge}
      - step: 3
        memories:
          - {id: m1, text: My favourite tea is lapsang souchong., topic: UserKnowledge, score: 0.8489}
          - {id: m2, text: I drive a yellow van., topic: UserKnowledge, score: 0.0}
    elapsed: [0.11, 0.09, 0]
