import { Hono } from "hono";

export default new Hono().post("/v1/segment", async (c) => c.json(await c.req.json()));
