FROM python:3.13-slim
COPY . /source
RUN pip install --no-cache-dir /source
WORKDIR /club
USER 1000:1000
ENTRYPOINT ["moderator"]
CMD ["run"]
