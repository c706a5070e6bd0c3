# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: graphiti
fingerprint:
  the adapter: e04e77a7752ce7f3
  the adapter's options: bb4b498120692873
  the target's `python`: ef16272781f16c07
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 2f5d34b513ceb41a
  step 2: 088d85959d0d072e
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: I work as a surveyor. I own a tandem. I speak Welsh., reported: false}
        memories:
          - {id: m1, text: I work as a surveyor. I own a tandem. I speak Welsh.}
      - step: 2
        memories:
          - {id: m1, text: I work as a surveyor. I own a tandem. I speak Welsh.}
    elapsed: [0.82, 0.03]
