openapi: 3.1.0
info:
  title: Analyzer
  version: "1"
  description: The incidents and silences of `analyzer serve`. Later releases may add fields and values. Errors are plain text.
security: [{bearer: []}, {basic: []}, {certificate: []}, {}]
paths:
  /api/v1/incidents:
    get:
      operationId: listIncidents
      summary: Open incidents, the most severe first, and then closed ones, the latest first
      description: A parameter that is not listed here is refused. One that takes globs can be repeated, and any may match.
      parameters:
        - {name: status, in: query, schema: {type: string, enum: [active, resolved, all], default: active}}
        - {name: since, in: query, description: Leaves out what had closed before., schema: {$ref: "#/components/schemas/Time"}}
        - {name: until, in: query, description: Leaves out what began later., schema: {$ref: "#/components/schemas/Time"}}
        - {name: min_severity, in: query, schema: {$ref: "#/components/schemas/Severity"}}
        - {name: cluster, in: query, description: Names or globs., schema: {$ref: "#/components/schemas/Texts"}}
        - {name: namespace, in: query, description: "Names or globs, for the cause or any symptom.", schema: {$ref: "#/components/schemas/Texts"}}
        - {name: signature, in: query, description: "Ids or globs, for the cause or any symptom.", schema: {$ref: "#/components/schemas/Texts"}}
        - {name: fingerprint, in: query, description: Finds the recurrences of one failure., schema: {$ref: "#/components/schemas/Texts"}}
        - {name: limit, in: query, description: "The default is 100, or none for active incidents.", schema: {type: integer, minimum: 1, maximum: 1000}}
        - {name: cursor, in: query, description: The `next` of the page before., schema: {type: string}}
        - {name: replicas, in: query, description: "In the role correlate, `all` adds the incidents of other replicas.", schema: {type: string, enum: [one, all], default: one}}
      responses:
        "200": {description: A page of incidents., content: {application/json: {schema: {$ref: "#/components/schemas/List"}}}}
        "400": {$ref: "#/components/responses/Wrong"}
        "401": {$ref: "#/components/responses/Denied"}
        "403": {$ref: "#/components/responses/Denied"}
        "503": {$ref: "#/components/responses/Unable"}
  /api/v1/incidents/{id}:
    get:
      operationId: getIncident
      summary: One incident, open or closed, of any replica
      parameters: [{$ref: "#/components/parameters/ID"}]
      responses:
        "200": {description: The incident., content: {application/json: {schema: {$ref: "#/components/schemas/Incident"}}}}
        "400": {$ref: "#/components/responses/Wrong"}
        "401": {$ref: "#/components/responses/Denied"}
        "403": {$ref: "#/components/responses/Denied"}
        "404": {$ref: "#/components/responses/Unknown"}
        "503": {$ref: "#/components/responses/Unable"}
  /api/v1/incidents/{id}/acknowledge:
    post:
      operationId: acknowledgeIncident
      summary: Hold back an open incident's updates, until it closes or grows more severe
      parameters: [{$ref: "#/components/parameters/ID"}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                until: {$ref: "#/components/schemas/Moment", description: The default is in four hours.}
                reason: {type: string}
                by: {type: string}
      responses:
        "201": {$ref: "#/components/responses/Made"}
        "400": {$ref: "#/components/responses/Wrong"}
        "401": {$ref: "#/components/responses/Denied"}
        "403": {$ref: "#/components/responses/Denied"}
        "404": {$ref: "#/components/responses/Unknown"}
        "409": {description: The incident has closed or been merged., content: {text/plain: {}}}
        "413": {$ref: "#/components/responses/Wrong"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unable"}
  /api/v1/silences:
    get:
      operationId: listSilences
      summary: The silences and acknowledgements that are not over, and the config's mutes
      responses:
        "200":
          description: Both lists.
          content:
            application/json:
              schema:
                type: object
                required: [silences, mutes]
                properties:
                  silences: {type: array, items: {$ref: "#/components/schemas/Silence"}}
                  mutes: {type: array, items: {$ref: "#/components/schemas/Silence"}}
        "400": {$ref: "#/components/responses/Wrong"}
        "401": {$ref: "#/components/responses/Denied"}
        "403": {$ref: "#/components/responses/Denied"}
        "503": {$ref: "#/components/responses/Unable"}
    post:
      operationId: makeSilence
      summary: Hold back the openings and updates of some incidents
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [until, reason]
              properties:
                clusters: {$ref: "#/components/schemas/Names"}
                namespaces: {$ref: "#/components/schemas/Names"}
                signatures: {$ref: "#/components/schemas/Names"}
                sinks: {$ref: "#/components/schemas/Names"}
                where: {type: string}
                from: {$ref: "#/components/schemas/Moment"}
                until: {$ref: "#/components/schemas/Moment"}
                reason: {type: string}
                by: {type: string}
      responses:
        "201": {$ref: "#/components/responses/Made"}
        "400": {$ref: "#/components/responses/Wrong"}
        "401": {$ref: "#/components/responses/Denied"}
        "403": {$ref: "#/components/responses/Denied"}
        "413": {$ref: "#/components/responses/Wrong"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unable"}
  /api/v1/silences/{id}:
    delete:
      operationId: endSilence
      summary: End a silence or an acknowledgement
      parameters: [{$ref: "#/components/parameters/ID"}]
      responses:
        "204": {description: It has ended.}
        "400": {$ref: "#/components/responses/Wrong"}
        "401": {$ref: "#/components/responses/Denied"}
        "403": {$ref: "#/components/responses/Denied"}
        "404": {$ref: "#/components/responses/Unknown"}
        "503": {$ref: "#/components/responses/Unable"}
components:
  securitySchemes:
    bearer: {type: http, scheme: bearer}
    basic: {type: http, scheme: basic, description: The token is the password.}
    certificate: {type: mutualTLS}
  parameters:
    ID: {name: id, in: path, required: true, schema: {type: string}}
  responses:
    Made: {description: It is stored., content: {application/json: {schema: {$ref: "#/components/schemas/Silence"}}}}
    Wrong: {description: The text names the mistake., content: {text/plain: {}}}
    Denied: {description: "The credentials are missing or may not do this, or another site's page asks.", content: {text/plain: {}}}
    Unknown: {description: "There is none with this id, or no longer.", content: {text/plain: {}}}
    TooMany: {description: There are as many as incidents.max_silences allows., content: {text/plain: {}}}
    Unable: {description: "It is stopping, cannot store, or has the role match.", content: {text/plain: {}}}
  schemas:
    Time: {type: string, format: date-time}
    Moment: {type: string, description: "A time with a zone, or a date for its start in UTC.", examples: ["2026-03-01T18:00:00Z", "2026-03-01"]}
    Texts: {type: array, items: {type: string}}
    Names: {description: Names or globs., oneOf: [{type: string}, {$ref: "#/components/schemas/Texts"}]}
    Severity: {type: string, enum: [critical, warning, info]}
    Change: {type: string, enum: [opened, updated, reopened, recovered, past, merged, retired, expired]}
    List:
      type: object
      required: [version, incidents, complete, warnings, stats]
      properties:
        version: {const: 1}
        incidents: {type: array, items: {$ref: "#/components/schemas/Incident"}}
        next: {type: string, description: "The cursor of the next page, if there is one."}
        complete: {type: boolean, description: False while there are warnings.}
        warnings: {$ref: "#/components/schemas/Texts", description: Failed sources and a failing store.}
        overview: {type: object, description: How many workloads and nodes are known and failing.}
        stats: {type: object, additionalProperties: true, description: "What was read: lines, bytes, streams and signatures."}
    Incident:
      type: object
      required: [version, id, fingerprint, status, severity, confidence, cause, symptoms]
      properties:
        version: {const: 1}
        id: {type: string}
        fingerprint: {type: string, description: The same for a recurrence.}
        revision: {type: integer}
        change: {$ref: "#/components/schemas/Change"}
        status: {type: string, enum: [active, resolved], description: Only `change` tells a recovery from another end.}
        merged_into: {type: string}
        severity: {$ref: "#/components/schemas/Severity"}
        confidence: {type: string, enum: [high, medium, low]}
        cluster: {type: string}
        reach:
          type: object
          properties: {scope: {type: string, enum: [pod, node, cluster]}, nodes: {type: integer}, pods: {type: integer}}
        why: {type: object, properties: {status: {type: string}, rank: {type: string}}}
        silent_since: {$ref: "#/components/schemas/Time"}
        flapping: {type: boolean}
        cause: {$ref: "#/components/schemas/Finding"}
        symptoms: {type: array, items: {$ref: "#/components/schemas/Finding"}}
        url: {type: string, description: "Its page, given external_url."}
        opened_at: {$ref: "#/components/schemas/Time"}
        closed_at: {$ref: "#/components/schemas/Time"}
        earlier:
          type: object
          description: How many closed incidents had its fingerprint when it opened, and the latest of them.
          properties: {count: {type: integer}, id: {type: string}, closed_at: {$ref: "#/components/schemas/Time"}}
        silenced_by: {type: array, items: {$ref: "#/components/schemas/Silence"}}
        changes:
          type: array
          description: Its first notification and up to 199 of the latest.
          items:
            type: object
            properties:
              revision: {type: integer}
              at: {$ref: "#/components/schemas/Time"}
              change: {$ref: "#/components/schemas/Change"}
              severity: {$ref: "#/components/schemas/Severity"}
              signature: {type: string}
              title: {type: string}
    Finding:
      type: object
      required: [signature, title, severity, count, evidence]
      properties:
        signature: {type: string}
        title: {type: string}
        explanation: {type: string}
        checks: {$ref: "#/components/schemas/Texts"}
        fixes: {$ref: "#/components/schemas/Texts"}
        references: {$ref: "#/components/schemas/Texts"}
        severity: {$ref: "#/components/schemas/Severity"}
        component: {type: string}
        node: {type: string}
        namespace: {type: string}
        pod: {type: string}
        object: {type: string, examples: [service/web]}
        reported_by: {$ref: "#/components/schemas/Texts"}
        affected: {type: array, items: {$ref: "#/components/schemas/Place"}}
        why: {type: string}
        link: {type: string, description: Why a symptom hangs under the finding above it.}
        count: {type: integer}
        first_seen: {$ref: "#/components/schemas/Time"}
        last_seen: {$ref: "#/components/schemas/Time"}
        depth: {type: integer, description: A symptom's level in the tree.}
        evidence:
          type: array
          items:
            type: object
            required: [source, text]
            properties:
              source: {type: string}
              line: {type: integer}
              text: {type: string}
              time: {$ref: "#/components/schemas/Time"}
              place: {$ref: "#/components/schemas/Place"}
              before: {$ref: "#/components/schemas/Texts"}
              after: {$ref: "#/components/schemas/Texts"}
    Place:
      type: object
      properties:
        node: {type: string}
        namespace: {type: string}
        pod: {type: string}
        container: {type: string}
        component: {type: string}
        object: {type: string}
    Silence:
      type: object
      description: A silence, an acknowledgement (with `incident`) or a mute of the config (with `config_line` and no id).
      properties:
        id: {type: string}
        config_line: {type: integer}
        ended_at: {$ref: "#/components/schemas/Time"}
        clusters: {$ref: "#/components/schemas/Texts"}
        namespaces: {$ref: "#/components/schemas/Texts"}
        signatures: {$ref: "#/components/schemas/Texts"}
        where: {type: string}
        sinks: {$ref: "#/components/schemas/Texts"}
        incident: {type: string}
        severity: {$ref: "#/components/schemas/Severity"}
        from: {$ref: "#/components/schemas/Time"}
        until: {$ref: "#/components/schemas/Time"}
        reason: {type: string}
        by: {type: string}
