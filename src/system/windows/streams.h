#pragma once

/* A program with a window gets no console, so this joins the one that it was started from, if any.
 * What is redirected stays so. Lines end as they do on other systems. */
void connect_streams(void);
