# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0-server
fingerprint:
  the adapter: 47aee49cc7c28200
  the adapter's options: 000a91eced74e8f1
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
          - {id: m1, text: I collect fountain pens.}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: I collect fountain pens.}
        memories:
          - m1
          - {id: m2, text: I collect fountain pens.}
      - step: 3
        memories:
          - {id: m1, text: I collect fountain pens.}
          - {id: m2, text: I collect fountain pens.}
    elapsed: [2.23, 1.56, 0.21]
