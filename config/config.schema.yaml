$schema: https://json-schema.org/draft/2020-12/schema
type: object
additionalProperties: false
$defs:
  path: { type: [string, "null"] }
  count: { type: [integer, "null"], minimum: 1 }
  minutes: { type: [number, "null"], exclusiveMinimum: 0 }
properties:
  scenes: { type: [string, array, "null"], items: { type: string }, minItems: 1 }
  labels: { $ref: "#/$defs/path" }
  areas: { $ref: "#/$defs/path" }
  model: { $ref: "#/$defs/path" }
  dem: { $ref: "#/$defs/path" }
  downhill: { type: boolean }
  out: { $ref: "#/$defs/path" }
  min_score: { type: [number, "null"], minimum: 0, maximum: 1 }
  exhaustive: { type: boolean }
  band: { $ref: "#/$defs/count" }
  force: { type: boolean }
  body: { type: [string, "null"], pattern: "^(?:[Mm]oon|[Mm]ars|[Ee]arth)$" }
  device: { type: string, pattern: '^(auto|cpu|cuda(:\d+)?)$' }
  scheduler: { type: [string, "null"] }
  seed: { type: integer, minimum: 0 }
  train_steps: { $ref: "#/$defs/count" }
  train_minutes: { $ref: "#/$defs/minutes" }
  reproduce_epochs: { $ref: "#/$defs/count" }
  reproduce_batch: { $ref: "#/$defs/count" }
  reproduce_steps: { $ref: "#/$defs/count" }
  reproduce_minutes: { $ref: "#/$defs/minutes" }
