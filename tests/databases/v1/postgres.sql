--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: _sqlx_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);


--
-- Name: bests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bests (
    id text NOT NULL,
    game text NOT NULL,
    device text NOT NULL,
    folded text NOT NULL,
    name text NOT NULL,
    points bigint NOT NULL,
    stars bigint NOT NULL,
    ms bigint NOT NULL,
    stored_at bigint NOT NULL
);


--
-- Name: blocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.blocks (
    device text NOT NULL,
    folded text NOT NULL,
    blocked_at bigint NOT NULL
);


--
-- Name: removed; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.removed (
    id text NOT NULL
);


--
-- Name: runs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.runs (
    id text NOT NULL,
    digest text NOT NULL,
    game text NOT NULL,
    device text NOT NULL,
    folded text NOT NULL,
    name text NOT NULL,
    points bigint NOT NULL,
    stars bigint NOT NULL,
    ms bigint NOT NULL,
    stored_at bigint NOT NULL,
    phases text NOT NULL
);


--
-- Data for Name: _sqlx_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public._sqlx_migrations (version, description, installed_on, success, checksum, execution_time) FROM stdin;
1	runs	2026-12-25 06:14:09.298111+00	t	\\xb873fba3c169a856ae8ac9e58706ab1a8e5671b48d912ed6996cfc5a9c4fb10bb459ccd5bf52691e126adf204e3755a3	8309784
\.


--
-- Data for Name: bests; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.bests (id, game, device, folded, name, points, stars, ms, stored_at) FROM stdin;
610e4fce-9396-49ce-89b5-9f43ace3974a	hanoi	a0a44361-8772-4b3d-90bb-1a33af02f0dc	joão 🙂	João 🙂	6782	18	126000	1798179249329433
bee175a2-d89f-4b94-88bb-9b05da7675d7	hanoi	d60c03d9-47d7-4104-ba3e-e197ed00f69a	<b>bia</b>	<b>Bia</b>	6604	17	105000	1798179249331975
9cc19fee-946f-4293-a5c2-25eda5b359b1	resta1	69a1d719-29de-4dd8-a436-de316e58646a	conceição	Conceição	8786	21	196000	1798179249337637
617645d1-5b26-4e1f-8734-9fab5d9e4f8b	hanoi	a0a44361-8772-4b3d-90bb-1a33af02f0dc	ana	Ana	6823	18	84000	1798179249324103
\.


--
-- Data for Name: blocks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.blocks (device, folded, blocked_at) FROM stdin;
	bobão	1798179249364318
\.


--
-- Data for Name: removed; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.removed (id) FROM stdin;
46400c54-0fd5-4eac-bcd9-a4ec1cee0f1a
\.


--
-- Data for Name: runs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.runs (id, digest, game, device, folded, name, points, stars, ms, stored_at, phases) FROM stdin;
9e158f1f-e0f0-45e7-8e6b-b765bfdcf8b4	521a08be09b131004e735857be40b45ba4e40e017d26559bfc2c9feef5e8e573	hanoi	a0a44361-8772-4b3d-90bb-1a33af02f0dc	ana	ana	6723	18	189000	1798179249319622	[{"hint":false,"moves":7,"ms":9000,"stars":3},{"hint":false,"moves":15,"ms":18000,"stars":3},{"hint":false,"moves":31,"ms":27000,"stars":3},{"hint":false,"moves":63,"ms":36000,"stars":3},{"hint":false,"moves":127,"ms":45000,"stars":3},{"hint":false,"moves":255,"ms":54000,"stars":3}]
617645d1-5b26-4e1f-8734-9fab5d9e4f8b	25ab7b78ee22dba7e1903fb51830b6f91eb146706f122489bab0a2d834c111ad	hanoi	a0a44361-8772-4b3d-90bb-1a33af02f0dc	ana	Ana	6823	18	84000	1798179249324103	[{"hint":false,"moves":7,"ms":4000,"stars":3},{"hint":false,"moves":15,"ms":8000,"stars":3},{"hint":false,"moves":31,"ms":12000,"stars":3},{"hint":false,"moves":63,"ms":16000,"stars":3},{"hint":false,"moves":127,"ms":20000,"stars":3},{"hint":false,"moves":255,"ms":24000,"stars":3}]
610e4fce-9396-49ce-89b5-9f43ace3974a	9460516f3d9a3f38b7cc3b307774fd8646e9ead2ab6586f9ee4da237a491b7d5	hanoi	a0a44361-8772-4b3d-90bb-1a33af02f0dc	joão 🙂	João 🙂	6782	18	126000	1798179249329433	[{"hint":false,"moves":7,"ms":6000,"stars":3},{"hint":false,"moves":15,"ms":12000,"stars":3},{"hint":false,"moves":31,"ms":18000,"stars":3},{"hint":false,"moves":63,"ms":24000,"stars":3},{"hint":false,"moves":127,"ms":30000,"stars":3},{"hint":false,"moves":255,"ms":36000,"stars":3}]
bee175a2-d89f-4b94-88bb-9b05da7675d7	f7cf48a94e3b5518e54e16cc4169c4f14daff82279a09e3c76473ee4db040acd	hanoi	d60c03d9-47d7-4104-ba3e-e197ed00f69a	<b>bia</b>	<b>Bia</b>	6604	17	105000	1798179249331975	[{"hint":false,"moves":7,"ms":5000,"stars":3},{"hint":true,"moves":15,"ms":10000,"stars":2},{"hint":false,"moves":31,"ms":15000,"stars":3},{"hint":false,"moves":63,"ms":20000,"stars":3},{"hint":false,"moves":127,"ms":25000,"stars":3},{"hint":false,"moves":255,"ms":30000,"stars":3}]
d1099ed2-be77-4bf8-8d56-c6551bec5fc4	bac163a7593a244c482228c6f83a8b0f75477e5b9c6efdfe7ac30d51fe54a992	hanoi	1c109c30-2574-4049-a6a6-d0a7f8652e47	bobão	Bobão	6863	18	42000	1798179249334888	[{"hint":false,"moves":7,"ms":2000,"stars":3},{"hint":false,"moves":15,"ms":4000,"stars":3},{"hint":false,"moves":31,"ms":6000,"stars":3},{"hint":false,"moves":63,"ms":8000,"stars":3},{"hint":false,"moves":127,"ms":10000,"stars":3},{"hint":false,"moves":255,"ms":12000,"stars":3}]
9cc19fee-946f-4293-a5c2-25eda5b359b1	11b62b4e315b2d51989d1ee0c1cfa7cfbd837d8e8ccd314284a52a0fc55597e0	resta1	69a1d719-29de-4dd8-a436-de316e58646a	conceição	Conceição	8786	21	196000	1798179249337637	[{"hint":false,"moves":5,"ms":7000,"stars":3},{"hint":false,"moves":8,"ms":14000,"stars":3},{"hint":false,"moves":10,"ms":21000,"stars":3},{"hint":false,"moves":15,"ms":28000,"stars":3},{"hint":false,"moves":16,"ms":35000,"stars":3},{"hint":false,"moves":23,"ms":42000,"stars":3},{"hint":false,"moves":31,"ms":49000,"stars":3}]
\.


--
-- Name: _sqlx_migrations _sqlx_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);


--
-- Name: bests bests_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_pkey PRIMARY KEY (device, folded, game);


--
-- Name: blocks blocks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (device, folded);


--
-- Name: removed removed_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.removed
    ADD CONSTRAINT removed_pkey PRIMARY KEY (id);


--
-- Name: runs runs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);


--
-- Name: bests_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bests_in_order ON public.bests USING btree (game, points DESC, ms, stored_at, id);


--
-- Name: runs_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_by_player ON public.runs USING btree (device, folded);


--
-- PostgreSQL database dump complete
--


