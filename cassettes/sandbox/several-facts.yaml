# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: sandbox
fingerprint:
  the adapter: c824890cc7793bd8
  the adapter's options: 9cea8274309612dd
  the watch file pipeline/sandbox.toml: c9aac2bc0f7d41eb
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 2f5d34b513ceb41a
  step 2: 088d85959d0d072e
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: I work as a surveyor.}
          - {kind: create, id: m2, text: I own a tandem.}
          - {kind: create, id: m3, text: I speak Welsh.}
        memories:
          - {id: m1, text: I work as a surveyor., topic: UserKnowledge}
          - {id: m2, text: I own a tandem., topic: UserKnowledge}
          - {id: m3, text: I speak Welsh., topic: UserKnowledge}
      - step: 2
        memories:
          - {id: m1, text: I work as a surveyor., topic: UserKnowledge}
          - {id: m2, text: I own a tandem., topic: UserKnowledge}
          - {id: m3, text: I speak Welsh., topic: UserKnowledge}
    elapsed: [0.07, 0.04]
