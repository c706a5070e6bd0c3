# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: sandbox
fingerprint:
  the adapter: c824890cc7793bd8
  the adapter's options: 9cea8274309612dd
  the watch file pipeline/sandbox.toml: c9aac2bc0f7d41eb
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 1a64d98cc1f3772a
  step 2: 567b2801e8b068b1
  the messages of step 2: ac41ccf4158f9156
  step 3: f03b4cceeb00de80
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: I play the cello.}
        memories:
          - {id: m1, text: I play the cello., topic: UserKnowledge}
      - step: 2
        status: completed
        operations: []
        memories: [m1]
      - step: 3
        memories:
          - {id: m1, text: I play the cello., topic: UserKnowledge}
    elapsed: [0.05, 0.01, 0]
