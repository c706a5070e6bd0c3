# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mcp
fingerprint:
  the adapter: 7c5c4ba60297f1ad
  the adapter's options: b0d500366aae05c0
  the scope: 44136fa355b3678a
  step 1: f739cd1792892656
  the messages of step 1: 2063538cb4185e2c
  step 2: 646cb6321bcfdca9
  the messages of step 2: 39a704121347a1f4
  step 3: 42d771106ff64732
  step 4: 5c328186fb7054a5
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
          - {id: m1, text: My locker is number 417.}
      - step: 4
        memories:
          - {id: m2, text: My locker is number 958.}
    elapsed: [9.34, 0.14, 0.1, 0.1]
