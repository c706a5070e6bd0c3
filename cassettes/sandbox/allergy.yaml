# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: sandbox
fingerprint:
  the adapter: c824890cc7793bd8
  the adapter's options: 9cea8274309612dd
  the watch file pipeline/sandbox.toml: c9aac2bc0f7d41eb
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: a7a80c9e6d0259d4
  step 2: 46bafa74a78a046a
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: I am allergic to shellfish.}
        memories:
          - {id: m1, text: I am allergic to shellfish., topic: UserKnowledge}
      - step: 2
        memories:
          - {id: m1, text: I am allergic to shellfish., topic: UserKnowledge, score: 0.2592}
    elapsed: [0.06, 0.02]
