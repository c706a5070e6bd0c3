# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0-server
fingerprint:
  the adapter: 47aee49cc7c28200
  the adapter's options: 000a91eced74e8f1
  the scope: 44136fa355b3678a
  step 1: 764fac90c61a4cd6
  the messages of step 1: 9f8d7fe7ed0becb7
  step 2: a9c26ea0b7ad417e
  the messages of step 2: 39a704121347a1f4
  step 3: 3656209eb58322ac
  step 4: 224cc3a9ef931311
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: My locker is number 417.}
        memories:
          - {id: m1, text: My locker is number 417.}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: My locker is number 958.}
        memories:
          - {id: m2, text: My locker is number 958.}
      - step: 3
        memories:
          - {id: m1, text: My locker is number 417., score: 0.6442}
      - step: 4
        memories:
          - {id: m2, text: My locker is number 958., score: 0.6792}
    elapsed: [1.97, 1.36, 0.3, 0.35]
