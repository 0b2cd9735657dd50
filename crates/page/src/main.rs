fn main() {
    counteroffer_app::start();
}
