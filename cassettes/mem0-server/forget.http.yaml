version: 1
fingerprint: c3708a9c5ab0a11b
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-forget-00000000000000000000&top_k=1000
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
      body: '{"messages":[{"role":"user","content":"My spare key is under the blue flowerpot."}],"infer":false,"user_id":"memcontract-forget-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"c51d9719-9b0c-45d9-ac25-b556cb400d4e","memory":"My spare key is under the blue flowerpot.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-forget-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"c51d9719-9b0c-45d9-ac25-b556cb400d4e","memory":"My spare key is under the blue flowerpot.","hash":"d848cac0e9ec6c83c99e9e6834aeb52d","metadata":null,"created_at":"2026-12-25T16:10:22.108451+00:00","updated_at":"2026-12-25T16:10:22.108451+00:00","user_id":"memcontract-forget-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"messages":[{"role":"user","content":"I sing in a choir."}],"infer":false,"user_id":"memcontract-forget-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"9a07b61c-8309-4632-90c9-776c99432487","memory":"I sing in a choir.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-forget-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"9a07b61c-8309-4632-90c9-776c99432487","memory":"I sing in a choir.","hash":"014ee2183df2a82a7f82eca3aaecb59f","metadata":null,"created_at":"2026-12-25T16:10:23.404627+00:00","updated_at":"2026-12-25T16:10:23.404627+00:00","user_id":"memcontract-forget-00000000000000000000","role":"user"},{"id":"c51d9719-9b0c-45d9-ac25-b556cb400d4e","memory":"My spare key is under the blue flowerpot.","hash":"d848cac0e9ec6c83c99e9e6834aeb52d","metadata":null,"created_at":"2026-12-25T16:10:22.108451+00:00","updated_at":"2026-12-25T16:10:22.108451+00:00","user_id":"memcontract-forget-00000000000000000000","role":"user"}]}'
  - request:
      method: DELETE
      uri: http://service.invalid/memories/c51d9719-9b0c-45d9-ac25-b556cb400d4e
      headers:
        x-memcontract-step: ['3.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"message":"Memory deleted successfully"}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-forget-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['3.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"9a07b61c-8309-4632-90c9-776c99432487","memory":"I sing in a choir.","hash":"014ee2183df2a82a7f82eca3aaecb59f","metadata":null,"created_at":"2026-12-25T16:10:23.404627+00:00","updated_at":"2026-12-25T16:10:23.404627+00:00","user_id":"memcontract-forget-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/search
      headers:
        x-memcontract-step: ['4.0']
      body: '{"query":"Where is the spare key?","filters":{"user_id":"memcontract-forget-00000000000000000000"},"top_k":10}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-forget-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['5.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"9a07b61c-8309-4632-90c9-776c99432487","memory":"I sing in a choir.","hash":"014ee2183df2a82a7f82eca3aaecb59f","metadata":null,"created_at":"2026-12-25T16:10:23.404627+00:00","updated_at":"2026-12-25T16:10:23.404627+00:00","user_id":"memcontract-forget-00000000000000000000","role":"user"}]}'
