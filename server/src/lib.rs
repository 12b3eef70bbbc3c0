//! A market for bred content, and a studio in the browser.
