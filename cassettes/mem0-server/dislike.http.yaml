version: 1
fingerprint: 0b37f4ab9295db59
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-dislike-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: [start]
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[]}'
  - request:
      method: POST
      uri: http://service.invalid/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"messages":[{"role":"user","content":"I do not like coriander."}],"infer":false,"user_id":"memcontract-dislike-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"f6915610-2fe2-4951-9f5a-f9a1278ff508","memory":"I do not like coriander.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-dislike-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['1.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"f6915610-2fe2-4951-9f5a-f9a1278ff508","memory":"I do not like coriander.","hash":"72c334d8037b198e072e947cc93286d7","metadata":null,"created_at":"2026-12-25T16:10:22.064216+00:00","updated_at":"2026-12-25T16:10:22.064216+00:00","user_id":"memcontract-dislike-00000000000000000000","role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-dislike-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['2.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"f6915610-2fe2-4951-9f5a-f9a1278ff508","memory":"I do not like coriander.","hash":"72c334d8037b198e072e947cc93286d7","metadata":null,"created_at":"2026-12-25T16:10:22.064216+00:00","updated_at":"2026-12-25T16:10:22.064216+00:00","user_id":"memcontract-dislike-00000000000000000000","role":"user"}]}'
