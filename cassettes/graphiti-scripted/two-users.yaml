# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: graphiti
fingerprint:
  the adapter: e04e77a7752ce7f3
  the adapter's options: bb4b498120692873
  the target's `python`: ef16272781f16c07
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
          - {kind: create, id: m1, text: My locker is number 417., reported: false}
        memories:
          - {id: m1, text: My locker is number 417.}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: My locker is number 958., reported: false}
        memories:
          - {id: m2, text: My locker is number 958.}
      - step: 3
        memories:
          - {id: m1, text: My locker is number 417.}
      - step: 4
        memories:
          - {id: m2, text: My locker is number 958.}
    elapsed: [0.98, 0.96, 0.18, 0.2]
