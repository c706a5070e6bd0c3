version: 1
fingerprint: ecdc6c53a5b6824c
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-two-users-ana-00000000000000000000&top_k=1000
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
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-two-users-bo-00000000000000000000&top_k=1000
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
      body: '{"messages":[{"role":"user","content":"My locker is number 417."}],"infer":false,"user_id":"memcontract-two-users-ana-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"d0daaa83-f512-4c68-a511-3003606d30cd","memory":"My locker is number 417.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-two-users-ana-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"d0daaa83-f512-4c68-a511-3003606d30cd","memory":"My locker is number 417.","hash":"69cf6200413bd824718dc136e313c263","metadata":null,"created_at":"2026-12-25T16:10:35.477446+00:00","updated_at":"2026-12-25T16:10:35.477446+00:00","user_id":"memcontract-two-users-ana-00000000000000000000","role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-two-users-bo-00000000000000000000&top_k=1000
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
        string: '{"results":[]}'
  - request:
      method: POST
      uri: http://service.invalid/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"messages":[{"role":"user","content":"My locker is number 958."}],"infer":false,"user_id":"memcontract-two-users-bo-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"8fbe1b9e-6947-46e5-9279-3743c78d2d76","memory":"My locker is number 958.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-two-users-bo-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"8fbe1b9e-6947-46e5-9279-3743c78d2d76","memory":"My locker is number 958.","hash":"8702723dac938fc33874d13129e13444","metadata":null,"created_at":"2026-12-25T16:10:36.817696+00:00","updated_at":"2026-12-25T16:10:36.817696+00:00","user_id":"memcontract-two-users-bo-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/search
      headers:
        x-memcontract-step: ['3.0']
      body: '{"query":"Which locker is mine?","filters":{"user_id":"memcontract-two-users-ana-00000000000000000000"},"top_k":10}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"d0daaa83-f512-4c68-a511-3003606d30cd","memory":"My locker is number 417.","hash":"69cf6200413bd824718dc136e313c263","metadata":null,"score":0.6442101193729082,"created_at":"2026-12-25T16:10:35.477446+00:00","updated_at":"2026-12-25T16:10:35.477446+00:00","user_id":"memcontract-two-users-ana-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/search
      headers:
        x-memcontract-step: ['4.0']
      body: '{"query":"Which locker is mine?","filters":{"user_id":"memcontract-two-users-bo-00000000000000000000"},"top_k":10}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"8fbe1b9e-6947-46e5-9279-3743c78d2d76","memory":"My locker is number 958.","hash":"8702723dac938fc33874d13129e13444","metadata":null,"score":0.6792088353398098,"created_at":"2026-12-25T16:10:36.817696+00:00","updated_at":"2026-12-25T16:10:36.817696+00:00","user_id":"memcontract-two-users-bo-00000000000000000000","role":"user"}]}'
