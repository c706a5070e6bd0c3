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
  the messages of step 1: 0470290ffa5a8237
  step 2: 8a36d1a37227b8cb
  step 3: d55878aaa87cae4e
  step 4: 15fff7b330d7486c
samples:
  - steps:
      - step: 1
        status: completed
        memories: []
        complete: false
      - step: 2
        memories:
          - {id: m1, text: Has a cat named Miso}
      - step: 3
        status: completed
        memories: []
        complete: false
      - step: 4
        memories: []
    elapsed: [0.22, 0.04, 0.02, 0.07]
