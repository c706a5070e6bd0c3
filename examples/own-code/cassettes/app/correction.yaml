# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: python
fingerprint:
  the adapter: 2d0edc2f0650c521
  the adapter's options: 1a9c840e727e9391
  the target's `models`: 125430d12621212c
  the watch file assistant/__init__.py: 7bec4f56744aebb0
  the watch file assistant/memory.py: 8b8d0de198755fa4
  the watch file assistant/prompts.py: 2610da63127575a0
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 9b874158ccbc4201
  step 2: 567b2801e8b068b1
  the messages of step 2: 34e95c076c1d485c
  step 3: 7dea126a76c3d9f8
  step 4: 8545245c528e2bc2
samples:
  - steps:
      - step: 1
        status: completed
        memories: []
        complete: false
      - step: 2
        status: completed
        memories: []
        complete: false
      - step: 3
        memories:
          - {id: m1, text: Lives in Porto}
          - {id: m2, text: Works as a nurse}
      - step: 4
        memories:
          - {id: m3, text: Allergic to peanuts}
          - {id: m2, text: Works as a nurse}
    elapsed: [0.59, 88.7, 0.05, 0.08]
