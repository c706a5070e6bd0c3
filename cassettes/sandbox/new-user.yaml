# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: sandbox
fingerprint:
  the adapter: c824890cc7793bd8
  the adapter's options: 9cea8274309612dd
  the watch file pipeline/sandbox.toml: c9aac2bc0f7d41eb
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 44e87eba1b3ff991
  step 2: 66d304c2400202a0
  step 3: 45a70ede0f99d997
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: I own a hurdy-gurdy.}
        memories:
          - {id: m1, text: I own a hurdy-gurdy., topic: UserKnowledge}
      - step: 2
        memories:
          - {id: m1, text: I own a hurdy-gurdy., topic: UserKnowledge, score: 0.6321}
      - step: 3
        memories: []
    elapsed: [0, 0.01, 0.02]
