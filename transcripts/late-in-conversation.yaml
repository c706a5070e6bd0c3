version: 1
conversations:
  trip:
    - user: Hello!
    - assistant: Hello. How can I help?
    - user: Can you plan a trip for me?
    - assistant: Of course. Is there anything that I should know?
    - user: I travel with a folding wheelchair.
