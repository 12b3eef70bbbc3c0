use crate::harness::on_both;

on_both! {
    fn it_is_healthy(server) {
        assert_eq!(server.get("/health").ok()["status"], "ok");
    }
}
