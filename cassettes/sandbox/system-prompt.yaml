# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: sandbox
fingerprint:
  the adapter: c824890cc7793bd8
  the adapter's options: 9cea8274309612dd
  the watch file pipeline/sandbox.toml: c9aac2bc0f7d41eb
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: d1734f34d261d4bb
  step 2: 088d85959d0d072e
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: I prefer large-print books.}
        memories:
          - {id: m1, text: I prefer large-print books., topic: UserKnowledge}
      - step: 2
        memories:
          - {id: m1, text: I prefer large-print books., topic: UserKnowledge}
    elapsed: [0.03, 0]
