# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: sandbox
fingerprint:
  the adapter: c824890cc7793bd8
  the adapter's options: 9cea8274309612dd
  the watch file pipeline/sandbox.toml: c9aac2bc0f7d41eb
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: cdbf190c21d91b50
  step 2: 567b2801e8b068b1
  the messages of step 2: cdbf190c21d91b50
  step 3: f03b4cceeb00de80
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: I collect fountain pens.}
        memories:
          - {id: m1, text: I collect fountain pens., topic: UserKnowledge}
      - step: 2
        status: completed
        operations: []
        memories: [m1]
      - step: 3
        memories:
          - {id: m1, text: I collect fountain pens., topic: UserKnowledge}
    elapsed: [0.04, 0.01, 0]
