# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: sandbox
fingerprint:
  the adapter: c824890cc7793bd8
  the adapter's options: 9cea8274309612dd
  the watch file pipeline/sandbox.toml: c9aac2bc0f7d41eb
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: ee1f769882b5e464
  step 2: 06c7a3b046e491e4
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: I buy my ink from a mill in Bergen.}
          - {kind: create, id: m2, text: I ride a motorbike.}
        memories:
          - {id: m1, text: I buy my ink from a mill in Bergen., topic: supplies}
          - {id: m2, text: I ride a motorbike., topic: UserKnowledge}
      - step: 2
        memories:
          - {id: m1, text: I buy my ink from a mill in Bergen., topic: supplies, score: 0.6321}
    elapsed: [0.08, 0.03]
